import type { TadaDocumentNode } from "gql.tada";
import { createContext, use, useEffect, useEffectEvent, useMemo, useRef } from "react";
import { graphql, type ResultOf } from "../api/graphql";
import { useLatest } from "../api/useLatest";

export const StudentFields = graphql(`
  fragment StudentFields on Student {
    id: userId
    username
    name
    email
  }
`);

export const TopicFields = graphql(`
  fragment TopicFields on Topic {
    id
    title
    description
    tags
    capacity
    taken
    placesLeft
    eligible
    supervisor {
      id
      name
    }
  }
`);

export const RoundFields = graphql(
  `
    fragment RoundFields on Round {
      id
      name
      kind
      phase
      revision
      timeZone
      proposeAt
      chooseAt
      reviewAt
      publishAt
      closesAt
      maxChoices
      confirmUnanswered
      method
      seedHash
      seed
      pickingOpen
      isStudent
      interests
      choices {
        id
        title
        supervisor {
          name
        }
      }
      pick {
        id
        status
        rank
        reason
        deadline
        topic {
          ...TopicFields
        }
      }
      supervisor {
        id
      }
    }
  `,
  [TopicFields],
);

export type Round = ResultOf<typeof RoundFields>;
export type Topic = ResultOf<typeof TopicFields>;
export type Student = ResultOf<typeof StudentFields>;
export type PickStatus = NonNullable<Round["pick"]>["status"];

export const roundAddress = (id: string, part = "") =>
  `/topics/${encodeURIComponent(id)}${part && `/${part}`}`;

/** The phases that have a start, in order, each with the field that holds it. */
export const windows = [
  { phase: "PROPOSING", start: "proposeAt" },
  { phase: "CHOOSING", start: "chooseAt" },
  { phase: "REVIEWING", start: "reviewAt" },
  { phase: "PUBLISHING", start: "publishAt" },
  { phase: "CLOSED", start: "closesAt" },
] as const;

export const isLive = (status: PickStatus | undefined) => status === "PENDING" || status === "CONFIRMED";

/** Whether the round has an allocation to come. */
export const isUnallocated = (round: Round) => round.kind === "RANKED" && !round.method;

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
