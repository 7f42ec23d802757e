import { graphql, type ResultOf } from "../api/graphql";

export const QueuesQuery = graphql(`
  query Queues {
    viewer {
      waitlist {
        id
        startsAt
        endsAt
        features
        autoAccept
        position
        room {
          id
          name
        }
        seats {
          label
        }
        building {
          name
          timeZone
        }
      }
      drawEntries {
        pseudonym
        startsAt
        endsAt
        anyRoom
        position
        room {
          id
          name
          building {
            timeZone
          }
        }
        seats {
          label
        }
        reservation {
          seat {
            label
          }
        }
        draw {
          date
          closesAt
          seedHash
          seed
          entryCount
        }
      }
    }
  }
`);

/** Every offer and every result of a draw comes with a notice. */
export const QueueNews = graphql(`
  subscription QueueNews {
    noticeAdded {
      id
    }
  }
`);

type Queues = NonNullable<ResultOf<typeof QueuesQuery>["viewer"]>;

export type WaitlistEntry = Queues["waitlist"][number];

export type DrawEntry = Queues["drawEntries"][number];
