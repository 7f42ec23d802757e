import { Button, Group, Select, Stack, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { useQuery } from "urql";
import { graphql } from "../api/graphql";
import { DateTimeInput } from "../forms/DateTimeInput";
import { PersonSelect } from "../forms/PersonSelect";
import { RoomSelect } from "../forms/RoomSelect";
import { PersonFields } from "./fields";
import classes from "./Records.module.css";
import { SEATS_OFFERED, useSeatOptions } from "./seatOptions";
import { recordsText } from "./text";
import type { RecordFilter } from "./useRecordFilter";

const ChosenPersonQuery = graphql(
  `
    query ChosenPerson($id: ID!) {
      node(id: $id) {
        __typename
        ...PersonFields
      }
    }
  `,
  [PersonFields],
);

type Props = { filter: RecordFilter; children?: ReactNode };

export function FilterBar({ filter: { buildings, zone, chosen, choose, clear }, children }: Props) {
  const seats = useSeatOptions(chosen.room);
  const [{ data }] = useQuery({
    query: ChosenPersonQuery,
    variables: { id: chosen.person ?? "" },
    pause: !chosen.person,
  });
  const person = data?.node?.__typename === "User" && data.node.id === chosen.person ? data.node : undefined;

  return (
    <Stack role="search" aria-label={recordsText.filters} gap={4}>
      <div className={classes.filters}>
        <div className={classes.wide}>
          <PersonSelect value={person} onChange={(next) => choose({ person: next?.id })} />
        </div>
        <RoomSelect
          buildings={buildings}
          none={recordsText.anyRoom}
          value={chosen.room}
          onChange={(room) => choose({ room, seat: undefined })}
        />
        <Select
          key={chosen.room}
          label={recordsText.seat}
          placeholder={chosen.room ? recordsText.anySeat : recordsText.roomFirst}
          disabled={!chosen.room}
          searchable
          clearable
          limit={SEATS_OFFERED}
          data={seats}
          value={seats.find(({ value }) => value === chosen.seat)?.value ?? null}
          onChange={(seat) => choose({ seat: seat ?? undefined })}
        />
        <DateTimeInput
          className={classes.wide}
          label={recordsText.from}
          value={chosen.from ?? ""}
          onChange={({ target }) => choose({ from: target.value || undefined })}
        />
        <DateTimeInput
          className={classes.wide}
          label={recordsText.until}
          value={chosen.to ?? ""}
          onChange={({ target }) => choose({ to: target.value || undefined })}
        />
        {children}
      </div>
      <Group justify="space-between" gap="xs" mih={26}>
        <Text size="xs" c="dimmed">
          {recordsText.clock(zone)}
        </Text>
        {clear && (
          <Button variant="subtle" size="compact-sm" onClick={clear}>
            {recordsText.clear}
          </Button>
        )}
      </Group>
    </Stack>
  );
}
