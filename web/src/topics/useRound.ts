import type { TadaDocumentNode } from "gql.tada";
import { createContext, use, useEffect, useEffectEvent, useMemo, useRef } from "react";
import { useLatest } from "../api/useLatest";
import type { Round } from "./round";

type Shown = { round: Round; isAdmin: boolean; refresh: () => void };

export const RoundContext = createContext<Shown | undefined>(undefined);

/** The round on screen. It is a new object whenever something that concerns the viewer has changed. */
export function useRound(): Shown {
  const shown = use(RoundContext);
  if (!shown) throw new Error("This belongs on a round's page.");
  return shown;
}

/** Reads something again when a value has changed, but not when it is first shown. */
export function useReloadOn(value: unknown, reload: () => void) {
  const last = useRef(value);
  const changed = useEffectEvent(reload);
  useEffect(() => {
    if (last.current !== value) changed();
    last.current = value;
  }, [value]);
}

/** Runs a query that takes the id of the round on screen, and again whenever `news` changes. */
export function useRoundQuery<Data>(query: TadaDocumentNode<Data, { id: string }>, news: unknown) {
  const { id } = useRound().round;
  const variables = useMemo(() => ({ id }), [id]);
  const load = useLatest(query, variables);
  useReloadOn(news, load.reload);
  return load;
}
