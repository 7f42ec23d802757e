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
