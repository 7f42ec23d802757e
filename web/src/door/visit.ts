import { graphql, type ResultOf } from "../api/graphql";
import { type Problem, RefusalFields } from "../api/problem";

const AnswerFields = graphql(
  `
    fragment KioskAnswer on KioskPayload {
      visit {
        actions
        stay {
          status
          startsAt
          endsAt
          deadline
          seat {
            id
            label
            room {
              name
            }
          }
        }
      }
      userErrors {
        ...RefusalFields
      }
    }
  `,
  [RefusalFields],
);

export const VisitQuery = graphql(
  `
    query KioskVisit($card: String!) {
      result: kioskVisit(card: $card) {
        ...KioskAnswer
      }
    }
  `,
  [AnswerFields],
);

export const ActMutation = graphql(
  `
    mutation KioskAct($input: KioskActInput!) {
      result: kioskAct(input: $input) {
        ...KioskAnswer
      }
    }
  `,
  [AnswerFields],
);

export type KioskAnswer = ResultOf<typeof AnswerFields>;
export type Action = ReturnType<typeof graphql.scalar<"KioskAction">>;
export type Stay = NonNullable<NonNullable<KioskAnswer["visit"]>["stay"]>;

/** All that the screen holds of the person in front of it. */
export type Visit = {
  card: string;
  /** Changes whenever they are shown something new, which starts their time again. */
  step: number;
  stay?: Stay | null;
  actions: Action[];
  /** The seat that they would sit down at, and those that they were refused. */
  seatId?: string;
  refusedIds: string[];
  pending?: boolean;
  done?: Action;
  problem?: Problem;
};
