import { SimpleGrid, Text } from "@mantine/core";
import { graphql, type ResultOf } from "../api/graphql";
import { EntryFields } from "../audit/entry";
import { Trail } from "../audit/Trail";
import { type ReservationRecord, SentNoticeFields, zoneOf } from "./fields";
import { Part } from "./Part";
import { SentNotices } from "./SentNotices";
import { recordsText } from "./text";

export const HistoryFields = graphql(
  `
    fragment HistoryFields on Reservation {
      auditTrail(first: 200) {
        nodes {
          ...EntryFields
        }
      }
      notices {
        ...SentNoticeFields
      }
    }
  `,
  [EntryFields, SentNoticeFields],
);

/** What was done to a reservation, beside what its holder was told. Both run from first to last. */
export function History({
  reservation,
}: {
  reservation: ReservationRecord & ResultOf<typeof HistoryFields>;
}) {
  const { auditTrail, notices, seat } = reservation;
  return (
    <SimpleGrid cols={{ base: 1, sm: 2 }} spacing="lg">
      <Part title={recordsText.trail}>
        <Trail entries={[...(auditTrail?.nodes ?? [])].reverse()} zone={zoneOf(seat)} />
      </Part>
      <Part title={recordsText.notices}>
        {notices.length > 0 ? (
          <SentNotices notices={notices} zoneOf={() => zoneOf(seat)} />
        ) : (
          <Text size="sm">{recordsText.noNotices}</Text>
        )}
      </Part>
    </SimpleGrid>
  );
}
