import { Divider, Modal, Stack } from "@mantine/core";
import { graphql } from "../api/graphql";
import { useLoad } from "../api/useLoad";
import { Loaded } from "../ui/Loaded";
import { inOwnLanguage, RecordFields } from "./fields";
import { History, HistoryFields } from "./History";
import { Holding } from "./Holding";
import { seatName } from "./links";
import { recordsText } from "./text";

const ReservationRecordQuery = graphql(
  `
    query ReservationRecord($id: ID!, $language: Language!) {
      node(id: $id) {
        __typename
        ...RecordFields
        ...HistoryFields
      }
    }
  `,
  [RecordFields, HistoryFields],
);

type Props = { id: string; onChange: () => void; onClose: () => void };

export function ReservationDialog({ id, onChange, onClose }: Props) {
  const load = useLoad(ReservationRecordQuery, { id, ...inOwnLanguage });
  const found = load.data?.node?.__typename === "Reservation" ? load.data.node : undefined;

  function changed() {
    load.reload();
    onChange();
  }

  return (
    <Modal opened size="xl" title={found ? seatName(found.seat) : recordsText.details} onClose={onClose}>
      <Loaded load={load}>
        {() =>
          found && (
            <Stack>
              <Holding reservation={found} onChange={changed} />
              <Divider />
              <History reservation={found} />
            </Stack>
          )
        }
      </Loaded>
    </Modal>
  );
}
