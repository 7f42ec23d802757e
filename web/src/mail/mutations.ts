import { graphql } from "../api/graphql";
import { RefusalFields } from "../api/problem";

export const Resend = graphql(
  `
    mutation Resend($input: IdInput!) {
      result: noticeResend(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,
  [RefusalFields],
);
