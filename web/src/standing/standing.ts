import { graphql, type ResultOf } from "../api/graphql";

/** What `StandingView` needs of a person's `standing`. */
export const StandingFields = graphql(`
  fragment StandingFields on Standing {
    credit
    strikes
    blocked
    blockedUntil
    ledger {
      kind
      at
      reason
      counted
      strikes
      points
      blockedUntil
      violation {
        id
        kind
        warning
        verdict
        appeal
        decision
        reservation {
          id
          seat {
            label
            room {
              name
              building {
                timeZone
              }
            }
          }
        }
      }
    }
  }
`);

export const RulesQuery = graphql(`
  query StandingLimits {
    standingRules {
      strikeLimit
      strikeWindow
      strikeBan
      fullCredit
      weeklyCredit
      creditFloor
    }
    buildings {
      timeZone
    }
  }
`);

export type Standing = ResultOf<typeof StandingFields>;

export type LedgerEntry = Standing["ledger"][number];

export type Rules = ResultOf<typeof RulesQuery>["standingRules"];
