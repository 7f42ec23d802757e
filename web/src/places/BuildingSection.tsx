import { Anchor, Group, Paper, Stack, Text, Title } from "@mantine/core";
import { Link } from "wouter";
import { client } from "../api/client";
import { roomAddresses } from "../desk/addresses";
import { DeleteButton } from "../forms/DeleteButton";
import { DialogButton } from "../forms/DialogButton";
import { text } from "../text";
import { type Column, DataTable } from "../ui/DataTable";
import { BuildingDialog } from "./BuildingDialog";
import { BuildingDelete } from "./mutations";
import { NewRoomDialog } from "./NewRoomDialog";
import classes from "./Places.module.css";
import type { SiteBuilding, SiteRoom } from "./site";
import { placesText } from "./text";
import { VisibilityButton, VisibilityTag } from "./Visibility";
import { zoneLabel } from "./zones";

export function BuildingSection({ building, reload }: { building: SiteBuilding; reload: () => void }) {
  const { id, name, timeZone, rooms } = building;
  const words = placesText.room;
  const columns: Column<SiteRoom>[] = [
    {
      name: text.room,
      cell: (room) => (
        <Anchor component={Link} href={roomAddresses(room.id).settings} size="sm" fw={600}>
          {room.name}
        </Anchor>
      ),
    },
    { name: words.floor, cell: (room) => room.floor },
    { name: words.seats, cell: (room) => room.seatCount },
    { name: words.policy, cell: (room) => room.policy.name },
    { name: words.status, cell: (room) => <VisibilityTag hidden={room.hidden} /> },
    {
      name: words.actions,
      align: "end",
      cell: (room) => <VisibilityButton room={room} size="xs" onDone={reload} />,
    },
  ];

  return (
    <Stack component="section" aria-label={name} className={classes.building} gap="xs">
      <Group justify="space-between" align="flex-end" gap="xs">
        <div>
          <Title order={2} size="h4" style={{ overflowWrap: "anywhere" }}>
            {name}
          </Title>
          <Text size="sm" c="dimmed">
            {zoneLabel(timeZone)}
          </Text>
        </div>
        <Group gap="xs">
          <DialogButton
            name={words.add}
            size="xs"
            dialog={(close) => <NewRoomDialog buildingId={id} onClose={close} />}
          />
          <DialogButton
            name={text.edit}
            size="xs"
            dialog={(close) => <BuildingDialog building={building} onDone={reload} onClose={close} />}
          />
          {rooms.length === 0 && (
            <DeleteButton
              size="xs"
              question={placesText.building.delete(name)}
              hint={placesText.building.deleteHint}
              send={() => client.mutation(BuildingDelete, { input: { id } })}
              onDone={reload}
            />
          )}
        </Group>
      </Group>
      {rooms.length > 0 ? (
        <DataTable name={name} columns={columns} rows={rooms} />
      ) : (
        <Paper p="lg" ta="center" c="dimmed" fz="sm">
          {placesText.building.empty}
        </Paper>
      )}
    </Stack>
  );
}
