import { graphql, type ResultOf } from "../api/graphql";
import { ClosureFields } from "../closure/closure";
import { IntervalFields } from "../time/interval";

export const RoomQuery = graphql(
  `
  query Room($id: ID!) {
    room(id: $id) {
      id
      name
      floor
      building {
        name
        timeZone
      }
      fixtures {
        kind
        x
        y
        width
        height
        text
      }
      closures {
        ...ClosureFields
        seats {
          id
        }
      }
      policy {
        ...Release
      }
      datedPolicies {
        from
        to
        policy {
          ...Release
        }
      }
    }
  }

  fragment Release on Policy {
    advanceDays
    releaseTime
    drawWindow
  }
`,
  [ClosureFields],
);

export const RoomDayQuery = graphql(
  `
    query RoomDay($id: ID!, $day: Date!, $nextDay: Date!) {
      room(id: $id) {
        slots(date: $day) {
          ...IntervalFields
        }
        nextSlots: slots(date: $nextDay) {
          ...IntervalFields
        }
        policyOn(date: $day) {
          minLength
          maxLength
          presence
        }
      }
    }
  `,
  [IntervalFields],
);

export const RoomChanges = graphql(`
  subscription RoomChanges($id: ID!) {
    roomChanged(roomId: $id) {
      id
    }
  }
`);

export type Room = NonNullable<ResultOf<typeof RoomQuery>["room"]>;

export type Fixture = Room["fixtures"][number];
