import { graphql, type ResultOf } from "../api/graphql";
import { useLoad } from "../api/useLoad";

const RoomSettingsQuery = graphql(`
  query RoomSettings($id: ID!) {
    room(id: $id) {
      id
      name
      floor
      hidden
      seatCount
      building {
        name
        timeZone
      }
      openingHours {
        weekday
        opens
        closes
      }
      hoursExceptions {
        date
        hours {
          opens
          closes
        }
      }
      policy {
        id
      }
      datedPolicies {
        from
        to
        policy {
          id
        }
      }
    }
    policies {
      id
      name
    }
  }
`);

export type RoomSettings = NonNullable<ResultOf<typeof RoomSettingsQuery>["room"]>;

export const useRoomSettings = (id: string) => useLoad(RoomSettingsQuery, { id });
