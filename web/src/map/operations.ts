// The server caches and shares an operation whose only root field is `room` or `seatChanged` and whose
// fields are all `@shared`. Both of these must stay that way.

import { graphql, type ResultOf } from "../api/graphql";
import { IntervalFields } from "../time/interval";
import { SeatFields } from "./seat";

export const MapQuery = graphql(
  `
    query RoomMap($roomId: ID!, $day: Date!, $nextDay: Date!) {
      room(id: $roomId) {
        version
        slots(date: $day) {
          ...IntervalFields
        }
        nextSlots: slots(date: $nextDay) {
          ...IntervalFields
        }
        fixtures {
          kind
          x
          y
          width
          height
          text
        }
        seats {
          ...SeatFields
        }
      }
    }
  `,
  [IntervalFields, SeatFields],
);

export const MapChanges = graphql(
  `
    subscription MapChanges($roomId: ID!, $after: Int!, $day: Date!, $nextDay: Date!) {
      seatChanged(roomId: $roomId, after: $after) {
        version
        seat {
          ...SeatFields
        }
      }
    }
  `,
  [SeatFields],
);

export type Fixture = NonNullable<ResultOf<typeof MapQuery>["room"]>["fixtures"][number];
