import { graphql, type ResultOf } from "../api/graphql";
import { useLoad } from "../api/useLoad";

const SiteQuery = graphql(`
  query Site($plans: Boolean!) {
    buildings {
      id
      name
      timeZone
      rooms {
        id
        name
        floor
        hidden
        seatCount
        planVersion @include(if: $plans)
        policy {
          id
          name
          presence
        }
        datedPolicies {
          policy {
            id
          }
        }
      }
    }
  }
`);

export type SiteBuilding = ResultOf<typeof SiteQuery>["buildings"][number];

export type SiteRoom = SiteBuilding["rooms"][number];

/** Every building and room, hidden ones too, with the policies that they use. A plan's version takes reading every seat. */
export const useSite = ({ plans = false } = {}) => useLoad(SiteQuery, { plans });

/** The rooms that have a policy, usually or on some dates. */
export function roomsUsing(buildings: SiteBuilding[], policyId: string): SiteRoom[] {
  return buildings
    .flatMap(({ rooms }) => rooms)
    .filter((room) => [room, ...room.datedPolicies].some(({ policy }) => policy.id === policyId));
}
