import { useState } from "react";
import { graphql } from "../api/graphql";
import { useFeed } from "../live/useFeed";

const FreeCountChanges = graphql(`
  subscription FreeCountChanges {
    freeSeatsChanged {
      id
      freeSeatCount
    }
  }
`);

export type FreeCounts = Record<string, number>;

/** Each room's latest count of free seats, by its id. The feed begins with all of them, so it heals itself. */
export function useFreeCounts(): FreeCounts {
  const [counts, setCounts] = useState<FreeCounts>({});
  useFeed({
    subscription: FreeCountChanges,
    onData: ({ freeSeatsChanged: { id, freeSeatCount } }) =>
      setCounts((known) => ({ ...known, [id]: freeSeatCount })),
  });
  return counts;
}
