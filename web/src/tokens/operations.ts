import { graphql, type ResultOf } from "../api/graphql";
import { RefusalFields } from "../api/problem";

export const TokensQuery = graphql(`
  query Tokens($after: String) {
    tokens(first: 50, after: $after) {
      nodes {
        id
        name
        scope
        createdAt
        expiresAt
        user {
          id
          username
          name
        }
        building {
          name
          timeZone
        }
        room {
          name
          building {
            timeZone
          }
        }
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
`);

export const PublicUrlQuery = graphql(`
  query PublicUrl {
    publicUrl
  }
`);

export const CreateMutation = graphql(
  `
    mutation CreateToken($input: TokenCreateInput!) {
      result: tokenCreate(input: $input) {
        secret
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,
  [RefusalFields],
);

export const RevokeMutation = graphql(
  `
    mutation RevokeToken($id: ID!) {
      result: tokenRevoke(input: { id: $id }) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,
  [RefusalFields],
);

export type Token = NonNullable<ResultOf<typeof TokensQuery>["tokens"]>["nodes"][number];

export type Scope = Token["scope"];

export type NewToken = { scope: Scope; secret: string };

/** What a token of each scope serves, and whether it is opened as a link on a screen. */
export const scopes: Record<Scope, { place?: "room" | "building"; isScreen?: true }> = {
  DOOR: { place: "room", isScreen: true },
  DOOR_KIOSK: { place: "room", isScreen: true },
  KIOSK: { place: "building", isScreen: true },
  GATE: { place: "building" },
  FULL: {},
};
