import { createContext, type ReactNode, use } from "react";
import { client } from "../api/client";
import { graphql, type ResultOf } from "../api/graphql";
import { useLiveQuery } from "../live/useLiveQuery";

const UnreadQuery = graphql(`
  query Unread {
    viewer {
      unreadNoticeCount
      notices(unreadOnly: true) {
        nodes {
          id
          kind
          createdAt
          reservation {
            id
            status
            endedAt
            seat {
              label
              room {
                id
                name
                building {
                  timeZone
                }
              }
            }
          }
        }
      }
    }
  }
`);

export const NoticesAdded = graphql(`
  subscription NoticesAdded {
    noticeAdded {
      id
    }
  }
`);

const MarkRead = graphql(`
  mutation NoticesMarkRead($ids: [ID!]) {
    noticesMarkRead(input: { ids: $ids }) {
      __typename
    }
  }
`);

export type UnreadNotice = NonNullable<ResultOf<typeof UnreadQuery>["viewer"]>["notices"]["nodes"][number];

type Unread = {
  count: number;
  /** The newest of them. */
  notices: UnreadNotice[];
  /** Without ids, all of them. If it fails they stay unread, which the reader sees. */
  markRead: (ids?: string[]) => void;
};

const UnreadContext = createContext<Unread>({ count: 0, notices: [], markRead() {} });

export const useUnread = () => use(UnreadContext);

/** Keeps what the reader has not yet seen current, whichever page is on screen. */
export function UnreadProvider({ children }: { children: ReactNode }) {
  const { data, reload } = useLiveQuery(UnreadQuery, NoticesAdded);
  const unread: Unread = {
    count: data?.viewer?.unreadNoticeCount ?? 0,
    notices: data?.viewer?.notices.nodes ?? [],
    markRead: (ids) => void client.mutation(MarkRead, { ids }).then(reload),
  };
  return <UnreadContext value={unread}>{children}</UnreadContext>;
}
