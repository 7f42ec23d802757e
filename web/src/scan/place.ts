import { useLocationProperty } from "wouter/use-browser-location";
import { graphql, type ResultOf } from "../api/graphql";
import { policyOn } from "../room/policy";
import { dayOf } from "../time/zone";

export const PlaceFields = graphql(`
  fragment PlaceFields on Room {
    id
    name
    building {
      name
      timeZone
    }
    policy {
      ...ScanRules
    }
    datedPolicies {
      from
      to
      policy {
        ...ScanRules
      }
    }
  }

  fragment ScanRules on Policy {
    presence
    reportAnswer
  }
`);

/** The room in which a code was scanned. */
export type Place = ResultOf<typeof PlaceFields>;

export const rulesAt = (room: Place, now: number) => policyOn(room, dayOf(now, room.building.timeZone));

/** The code comes after the `#`, which browsers keep from servers and their logs. */
export const useCodeInAddress = () => useLocationProperty(() => location.hash.slice(1));
