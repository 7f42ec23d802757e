import { useMemo } from "react";
import { graphql } from "../api/graphql";
import { useLoad } from "../api/useLoad";

const FavouritesQuery = graphql(`
  query Favourites {
    viewer {
      favouriteSeats {
        id
        label
        room {
          id
          name
        }
      }
    }
  }
`);

export type Favourites = ReturnType<typeof useFavourites>;

export function useFavourites() {
  const { data, reload } = useLoad(FavouritesQuery, {});
  const seats = data?.viewer?.favouriteSeats;
  const ids = useMemo(() => new Set(seats?.map(({ id }) => id)), [seats]);
  return { seats: seats ?? [], ids, reload };
}
