import { Group, Stack, Text } from "@mantine/core";
import { client } from "../api/client";
import { closedFor } from "../closures/closure";
import { LiftClosure } from "../closures/mutations";
import { deskText } from "../desk/text";
import { DialogButton } from "../forms/DialogButton";
import { ReasonButton } from "../forms/ReasonButton";
import type { Seat } from "../map/seat";
import { TextLink } from "../records/links";
import { Part } from "../records/Part";
import type { Room } from "../room/room";
import { seatText } from "../seat/text";
import { GiveSeatDialog, type Giving } from "./GiveSeatDialog";
import { TakeOutOfService } from "./mutations";
import { boardText } from "./text";

const givings: Record<Seat["kind"], Giving[]> = {
  RESERVABLE: ["seatSomeone", "reserve"],
  WALK_IN: ["seatSomeone"],
  ASSIGNED: ["assign"],
};

/** What can be done with the seat itself. Each result comes back through the map and the room's feed. */
export function SeatActions({ room, seat }: { room: Room; seat: Seat }) {
  const zone = room.building.timeZone;
  const name = seatText.name(seat.label);
  const closures = room.closures.filter(
    (each) => each.building || each.room || each.seats?.some(({ id }) => id === seat.id),
  );
  return (
    <>
      <Group gap={6}>
        {givings[seat.kind].map((giving) => (
          <DialogButton
            key={giving}
            name={boardText[giving].name}
            size="xs"
            disabled={giving === "seatSomeone" && seat.status !== "FREE"}
            dialog={(close) => <GiveSeatDialog giving={giving} seat={seat} zone={zone} onClose={close} />}
          />
        ))}
        {seat.status !== "OUT_OF_SERVICE" && (
          <ReasonButton
            danger
            words={boardText.takeOut}
            subject={name}
            send={(reason) => client.mutation(TakeOutOfService, { input: { id: seat.id, reason } })}
          />
        )}
      </Group>
      {closures.length > 0 && (
        <Part title={deskText.sections.closures}>
          {closures.map((closure) => (
            <Stack key={closure.id} gap={4} align="flex-start" fz="sm">
              <div>
                <Text size="sm" fw={550}>
                  {closure.reason}
                </Text>
                {closedFor(closure, zone)}
              </div>
              {/* Lifting a wider closure from here would reopen more than the seat. */}
              {closure.seats?.length === 1 ? (
                <ReasonButton
                  words={boardText.putBack}
                  subject={name}
                  send={(reason) => client.mutation(LiftClosure, { input: { id: closure.id, reason } })}
                />
              ) : (
                <TextLink href="/staff/closures">{boardText.closures}</TextLink>
              )}
            </Stack>
          ))}
        </Part>
      )}
    </>
  );
}
