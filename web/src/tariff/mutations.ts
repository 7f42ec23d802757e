import { graphql } from "../api/graphql";
import { RefusalFields } from "../api/problem";

export const StandingRulesUpdate = graphql(
  `
    mutation StandingRulesUpdate($input: StandingRulesInput!) {
      result: standingRulesUpdate(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,
  [RefusalFields],
);

export const StandingReset = graphql(
  `
    mutation StandingReset($input: StandingResetInput!) {
      result: standingReset(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,
  [RefusalFields],
);

export const RetentionUpdate = graphql(
  `
    mutation RetentionUpdate($input: RetentionInput!) {
      result: retentionUpdate(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,
  [RefusalFields],
);
