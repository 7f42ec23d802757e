import { graphql } from "../api/graphql";
import { RefusalFields } from "../api/problem";

export const CreateClosure = graphql(
  `
    mutation CreateClosure($input: ClosureCreateInput!) {
      result: closureCreate(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,
  [RefusalFields],
);

export const UpdateClosure = graphql(
  `
    mutation UpdateClosure($input: ClosureUpdateInput!) {
      result: closureUpdate(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,
  [RefusalFields],
);

export const LiftClosure = graphql(
  `
    mutation LiftClosure($input: ReasonInput!) {
      result: closureLift(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,
  [RefusalFields],
);
