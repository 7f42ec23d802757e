import { graphql, type ResultOf } from "../api/graphql";
import { RefusalFields } from "../api/problem";

export const OwnAccessQuery = graphql(`
  query OwnAccess {
    viewer {
      id
      hasPassword
      linked
      calendarFeedCreatedAt
      sessions {
        createdAt
      }
    }
  }
`);

export type OwnAccess = {
  access: NonNullable<ResultOf<typeof OwnAccessQuery>["viewer"]>;
  reload: () => void;
};

export const SessionsRevoke = graphql(
  `
    mutation SessionsRevoke($id: ID!) {
      result: sessionsRevoke(input: { id: $id }) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,
  [RefusalFields],
);
