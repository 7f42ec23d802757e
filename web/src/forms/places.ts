import { graphql, type ResultOf } from "../api/graphql";
import { useLoad } from "../api/useLoad";

const PlacesQuery = graphql(`
  query Places {
    buildings {
      id
      name
      timeZone
      rooms {
        id
        name
      }
    }
  }
`);

export type Building = ResultOf<typeof PlacesQuery>["buildings"][number];

/** Every building with its rooms, to choose from. */
export const usePlaces = () => useLoad(PlacesQuery, {});

export const buildingOf = (buildings: Building[], roomId: string | undefined) =>
  buildings.find(({ rooms }) => rooms.some(({ id }) => id === roomId));

/** A record that belongs to no building is told on the first one's clock. */
export const homeZone = (buildings: { timeZone: string }[]) => buildings[0]?.timeZone ?? "UTC";

/** `homeZone`, once the buildings are known. */
export function useHomeZone(): string | undefined {
  const { data } = usePlaces();
  return data && homeZone(data.buildings);
}

export const zoneOfRoom = (buildings: Building[], roomId: string | undefined) =>
  buildingOf(buildings, roomId)?.timeZone ?? homeZone(buildings);
