import { graphql, type ResultOf } from "../api/graphql";

export const NoticesQuery = graphql(`
  query MyNotices($language: Language!, $after: String) {
    viewer {
      notices(after: $after) {
        nodes {
          id
          kind
          subject(language: $language)
          body(language: $language)
          createdAt
          readAt
          reservation {
            endedAt
            seat {
              label
              room {
                id
                building {
                  timeZone
                }
              }
            }
          }
        }
        pageInfo {
          hasNextPage
          endCursor
        }
      }
    }
  }
`);

export type Notice = NonNullable<ResultOf<typeof NoticesQuery>["viewer"]>["notices"]["nodes"][number];
