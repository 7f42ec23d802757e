import { Paper } from "@mantine/core";
import { IconBellOff } from "@tabler/icons-react";
import { graphql } from "../api/graphql";
import { usePages } from "../api/usePages";
import { useHomeZone } from "../forms/places";
import { inOwnLanguage, PlacedSeatFields, SentNoticeFields, zoneOf } from "../records/fields";
import { SentNotices } from "../records/SentNotices";
import { Empty } from "../ui/Empty";
import { Paged } from "../ui/Paged";
import { peopleText } from "./text";

const PersonNoticesQuery = graphql(
  `
    query PersonNotices($id: ID!, $language: Language!, $after: String) {
      node(id: $id) {
        __typename
        ... on User {
          notices(after: $after) {
            nodes {
              ...SentNoticeFields
              reservation {
                seat {
                  ...PlacedSeatFields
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
    }
  `,
  [SentNoticeFields, PlacedSeatFields],
);

export function PersonNotices({ id }: { id: string }) {
  const home = useHomeZone();
  const pages = usePages(PersonNoticesQuery, { id, ...inOwnLanguage }, ({ node }) =>
    node?.__typename === "User" ? node.notices : undefined,
  );
  return (
    <Paged
      pages={pages}
      empty={<Empty icon={IconBellOff} title={peopleText.noNotices} hint={peopleText.noNoticesHint} />}
    >
      {(notices) =>
        home && (
          <Paper p="md">
            <SentNotices
              notices={notices}
              zoneOf={({ reservation }) => (reservation ? zoneOf(reservation.seat) : home)}
            />
          </Paper>
        )
      }
    </Paged>
  );
}
