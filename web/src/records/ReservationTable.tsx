import { Button } from "@mantine/core";
import { IconCalendarSearch } from "@tabler/icons-react";
import { useState } from "react";
import { graphql } from "../api/graphql";
import { usePages } from "../api/usePages";
import { deskText } from "../desk/text";
import { StatusTag } from "../reservations/StatusTag";
import { text } from "../text";
import { periodName } from "../time/zone";
import { type Column, DataTable } from "../ui/DataTable";
import { Empty } from "../ui/Empty";
import { Paged } from "../ui/Paged";
import { RecordFields, type ReservationRecord, zoneOf } from "./fields";
import { PersonLink, SeatLink } from "./links";
import { ReservationDialog } from "./ReservationDialog";
import { recordsText } from "./text";

const ReservationSearchQuery = graphql(
  `
    query ReservationSearch($filter: ReservationFilter!, $after: String) {
      reservations(filter: $filter, after: $after) {
        nodes {
          ...RecordFields
        }
        pageInfo {
          hasNextPage
          endCursor
        }
      }
    }
  `,
  [RecordFields],
);

type Props = {
  filter: ReturnType<typeof graphql.scalar<"ReservationFilter">>;
  /** Leaves out the person, whom the page names already. */
  ofOnePerson?: boolean;
  onChange?: () => void;
};

export function ReservationTable({ filter, ofOnePerson, onChange }: Props) {
  const pages = usePages(ReservationSearchQuery, { filter }, (data) => data.reservations);
  const [openId, setOpenId] = useState<string>();

  const person: Column<ReservationRecord> = {
    name: text.person,
    cell: ({ user }) => <PersonLink person={user} />,
  };
  const columns: Column<ReservationRecord>[] = [
    { name: recordsText.time, cell: (row) => periodName(row, zoneOf(row.seat)) },
    ...(ofOnePerson ? [] : [person]),
    { name: recordsText.seat, cell: ({ seat }) => <SeatLink seat={seat} /> },
    { name: recordsText.status, cell: ({ status }) => <StatusTag status={status} /> },
    {
      name: recordsText.details,
      align: "end",
      cell: ({ id }) => (
        <Button variant="default" size="compact-sm" onClick={() => setOpenId(id)}>
          {recordsText.open}
        </Button>
      ),
    },
  ];

  function changed() {
    pages.reload();
    onChange?.();
  }

  return (
    <>
      <Paged
        pages={pages}
        empty={
          <Empty
            icon={IconCalendarSearch}
            title={recordsText.none}
            hint={ofOnePerson ? recordsText.neverReserved : recordsText.noneHint}
          />
        }
      >
        {(rows) => <DataTable name={deskText.sections.reservations} columns={columns} rows={rows} />}
      </Paged>
      {openId && <ReservationDialog id={openId} onChange={changed} onClose={() => setOpenId(undefined)} />}
    </>
  );
}
