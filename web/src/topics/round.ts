import { graphql, type ResultOf } from "../api/graphql";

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
