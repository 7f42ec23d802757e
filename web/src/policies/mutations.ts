import { graphql } from "../api/graphql";
import { RefusalFields } from "../api/problem";

export const PolicyCreate = graphql(
  `
    mutation PolicyCreate($input: PolicyCreateInput!) {
      result: policyCreate(input: $input) {
        policy {
          id
        }
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,
  [RefusalFields],
);

export const PolicyUpdate = graphql(
  `
    mutation PolicyUpdate($input: PolicyUpdateInput!) {
      result: policyUpdate(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,
  [RefusalFields],
);

export const PolicyImport = graphql(
  `
    mutation PolicyImport($input: PolicyImportInput!) {
      result: policyImport(input: $input) {
        policy {
          id
        }
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,
  [RefusalFields],
);

export const PolicyDelete = graphql(
  `
    mutation PolicyDelete($input: IdInput!) {
      result: policyDelete(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,
  [RefusalFields],
);
