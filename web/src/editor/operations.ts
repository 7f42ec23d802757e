import { graphql, type ResultOf } from "../api/graphql";
import { RefusalFields } from "../api/problem";
import type { Stored } from "./model/draft";

const PlanFields = graphql(`
  fragment PlanFields on Room {
    planVersion
    seats {
      id
      label
      kind
      x
      y
      area
      features
      eligibility
    }
    fixtures {
      kind
      x
      y
      width
      height
      text
    }
  }
`);

export const EditorQuery = graphql(
  `
    query PlanEditor($id: ID!, $withImage: Boolean!) {
      room(id: $id) {
        id
        name
        ...PlanFields
        floorImage @include(if: $withImage) {
          dataUrl
          x
          y
          width
          height
          opacity
        }
      }
    }
  `,
  [PlanFields],
);

export const SavePlan = graphql(
  `
    mutation SavePlan($input: RoomPlanInput!) {
      result: roomPlanSave(input: $input) {
        room {
          ...PlanFields
        }
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,
  [PlanFields, RefusalFields],
);

export const SetImage = graphql(
  `
    mutation SetFloorImage($input: FloorImageInput!) {
      result: floorImageSet(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,
  [RefusalFields],
);

export const RemoveImage = graphql(
  `
    mutation RemoveFloorImage($id: ID!) {
      result: floorImageRemove(input: { id: $id }) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,
  [RefusalFields],
);

export type Room = NonNullable<ResultOf<typeof EditorQuery>["room"]>;
export type FloorImage = NonNullable<Room["floorImage"]>;

export function storedPlan(room: ResultOf<typeof PlanFields>): Stored {
  const seats = (room.seats ?? []).map((seat) => ({
    ...seat,
    key: seat.id,
    area: seat.area ?? "",
    eligibility: seat.eligibility ?? "",
  }));
  // A fixture has no id, so it is known from one reading to the next by what it is.
  const seen = new Map<string, number>();
  const fixtures = room.fixtures.map((fixture) => {
    const words = JSON.stringify(fixture);
    seen.set(words, (seen.get(words) ?? 0) + 1);
    return { ...fixture, key: words + seen.get(words) };
  });
  return { plan: { seats, fixtures }, version: room.planVersion };
}
