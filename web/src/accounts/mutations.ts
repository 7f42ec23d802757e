import { graphql } from "../api/graphql";
import { RefusalFields } from "../api/problem";

export const AccountCreate = graphql(
  `
    mutation AccountCreate($input: UserCreateInput!) {
      result: userCreate(input: $input) {
        user {
          id
          username
          name
        }
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,
  [RefusalFields],
);

export const AccountUpdate = graphql(
  `
    mutation AccountUpdate($input: UserUpdateInput!) {
      result: userUpdate(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,
  [RefusalFields],
);

export const AccountErase = graphql(
  `
    mutation AccountErase($input: IdInput!) {
      result: userErase(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,
  [RefusalFields],
);

export const GroupUpdate = graphql(
  `
    mutation GroupUpdate($input: GroupUpdateInput!) {
      result: groupUpdate(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,
  [RefusalFields],
);

export const GroupDelete = graphql(
  `
    mutation GroupDelete($input: GroupDeleteInput!) {
      result: groupDelete(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,
  [RefusalFields],
);

export const AccountUnlink = graphql(
  `
    mutation AccountUnlink($id: ID!) {
      result: userUnlink(input: { id: $id }) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,
  [RefusalFields],
);
