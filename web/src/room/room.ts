import { graphql, type ResultOf } from "../api/graphql";
import type { Limits } from "../period/period";
import { parseDuration } from "../time/duration";

export const RoomQuery = graphql(`
  query Room($id: ID!) {
    room(id: $id) {
      id
      name
      floor
      building {
        name
        timeZone
      }
      policy {
        minLength
        maxLength
        advanceDays
        releaseTime
      }
    }
  }
`);

export type Room = NonNullable<ResultOf<typeof RoomQuery>["room"]>;

export function limitsOf({ policy }: Room): Limits {
  return {
    ...policy,
    minLength: parseDuration(policy.minLength),
    maxLength: parseDuration(policy.maxLength),
  };
}
