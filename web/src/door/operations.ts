import { graphql, type ResultOf } from "../api/graphql";
import { ClosureFields } from "../closure/closure";
import { IntervalFields } from "../time/interval";

export const DeviceQuery = graphql(`
  query Device {
    device {
      scope
      now
      roomId
      building {
        timeZone
        rooms {
          id
          name
        }
      }
    }
  }
`);

export const DoorRoomQuery = graphql(
  `
    query DoorRoom($id: ID!, $dayBefore: Date!, $day: Date!, $nextDay: Date!, $isDoor: Boolean!) {
      publicUrl @include(if: $isDoor)
      room(id: $id) {
        id
        name
        fixtures {
          kind
          x
          y
          width
          height
          text
        }
        open: openIntervals(date: $day) {
          ...IntervalFields
        }
        nextOpen: openIntervals(date: $nextDay) {
          ...IntervalFields
        }
        closures {
          ...ClosureFields
        }
        policyBefore: policyOn(date: $dayBefore) {
          presence
        }
        policyOn(date: $day) {
          presence
        }
      }
    }
  `,
  [IntervalFields, ClosureFields],
);

export const DoorCodes = graphql(`
  subscription DoorCodes($roomId: ID!) {
    doorCodeChanged(roomId: $roomId) {
      code
      secondsLeft
    }
  }
`);

export type Device = NonNullable<ResultOf<typeof DeviceQuery>["device"]>;

export type DoorRoom = NonNullable<ResultOf<typeof DoorRoomQuery>["room"]>;
