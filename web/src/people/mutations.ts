import { graphql } from "../api/graphql";
import { RefusalFields } from "../api/problem";

export const Ban = graphql(
  `
    mutation Ban($input: UserBanInput!) {
      result: userBan(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,
  [RefusalFields],
);

export const Unban = graphql(
  `
    mutation Unban($input: ReasonInput!) {
      result: userUnban(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,
  [RefusalFields],
);

export const Accommodate = graphql(
  `
    mutation Accommodate($input: UserAccommodateInput!) {
      result: userAccommodate(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,
  [RefusalFields],
);
