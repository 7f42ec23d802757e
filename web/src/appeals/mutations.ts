import { graphql } from "../api/graphql";
import { RefusalFields } from "../api/problem";

export const Revoke = graphql(
  `
    mutation Revoke($input: ViolationRevokeInput!) {
      result: violationRevoke(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,
  [RefusalFields],
);

export const Uphold = graphql(
  `
    mutation Uphold($input: ReasonInput!) {
      result: violationUphold(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,
  [RefusalFields],
);

export const Waive = graphql(
  `
    mutation Waive($input: ViolationsWaiveInput!) {
      result: violationsWaive(input: $input) {
        count
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,
  [RefusalFields],
);
