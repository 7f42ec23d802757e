// The server caches and shares an operation whose only root field is `room` or `seatChanged` and whose
// fields are all `@shared`. Both of these must stay that way.

import { graphql } from "../api/graphql";
import { SeatFields } from "./seat";

export const MapQuery = graphql(
  `
    query RoomMap($roomId: ID!, $day: Date!, $nextDay: Date!) {
      room(id: $roomId) {
        version
        seats {
          ...SeatFields
        }
      }
    }
  `,
  [SeatFields],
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
