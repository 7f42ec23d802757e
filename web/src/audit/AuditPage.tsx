import { Text } from "@mantine/core";
import { IconHistory } from "@tabler/icons-react";
import { graphql } from "../api/graphql";
import { usePages } from "../api/usePages";
import { deskText } from "../desk/text";
import { personName } from "../forms/PersonSelect";
import { type Building, usePlaces } from "../forms/places";
import { FilterBar } from "../records/FilterBar";
import { PlacedSeatFields, RoomFields } from "../records/fields";
import { PersonLink, SeatLink } from "../records/links";
import classes from "../records/Records.module.css";
import { recordsText } from "../records/text";
import { useRecordFilter } from "../records/useRecordFilter";
import { text } from "../text";
import { timestamp } from "../time/zone";
import { DataTable } from "../ui/DataTable";
import { Empty } from "../ui/Empty";
import { Loaded } from "../ui/Loaded";
import { Page } from "../ui/Page";
import { Paged } from "../ui/Paged";
import { describeEntry, type Entry, EntryFields, storedValues } from "./entry";
import { auditText } from "./text";

const AuditLogQuery = graphql(
  `
    query AuditLog($filter: AuditFilter!, $after: String) {
      auditEntries(filter: $filter, first: 50, after: $after) {
        nodes {
          ...EntryFields
          room {
            ...PlacedRoomFields
          }
          seat {
            ...PlacedSeatFields
          }
        }
        pageInfo {
          hasNextPage
          endCursor
        }
      }
    }
  `,
  [EntryFields, RoomFields, PlacedSeatFields],
);

export function AuditPage() {
  return (
    <Page title={deskText.sections.audit} intro={auditText.intro}>
      <Loaded load={usePlaces()}>{({ buildings }) => <Log buildings={buildings} />}</Loaded>
    </Page>
  );
}

function Log({ buildings }: { buildings: Building[] }) {
  const filter = useRecordFilter(buildings);
  const pages = usePages(AuditLogQuery, { filter: filter.input }, (data) => data.auditEntries);
  return (
    <>
      <FilterBar filter={filter} />
      <Paged
        pages={pages}
        empty={<Empty icon={IconHistory} title={auditText.none} hint={auditText.noneHint} />}
      >
        {(entries) => (
          <DataTable
            name={deskText.sections.audit}
            rows={entries}
            columns={[
              { name: auditText.action, cell: (entry) => <Action entry={entry} /> },
              {
                name: recordsText.time,
                cell: ({ at, room }) => (
                  <Text span inherit textWrap="nowrap">
                    {timestamp(at, room?.building.timeZone ?? filter.zone)}
                  </Text>
                ),
              },
              { name: text.person, cell: ({ user }) => user && <PersonLink person={user} /> },
              {
                name: auditText.place,
                cell: ({ seat, room }) => (seat ? <SeatLink seat={seat} /> : room?.name),
              },
              { name: auditText.actor, cell: ({ actor }) => (actor ? personName(actor) : auditText.nobody) },
            ]}
          />
        )}
      </Paged>
    </>
  );
}

function Action({ entry }: { entry: Entry }) {
  const values = storedValues(entry);
  return (
    <>
      <Text size="sm" fw={550}>
        {describeEntry(entry)}
      </Text>
      {entry.reason && (
        <Text size="sm" maw={320} className={classes.words}>
          {entry.reason}
        </Text>
      )}
      {values && (
        <Text component="details" size="xs" c="dimmed" maw={320}>
          <summary>{auditText.values}</summary>
          {values}
        </Text>
      )}
    </>
  );
}
