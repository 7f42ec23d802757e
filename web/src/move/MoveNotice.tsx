import { Alert, Anchor } from "@mantine/core";
import { IconArrowsExchange } from "@tabler/icons-react";
import { Link } from "wouter";
import type { Reservation } from "../reservations/reservation";
import { describeInterval } from "../time/zone";
import { remainder } from "./move";
import { moveText } from "./text";

export function MoveNotice({ reservation, exit }: { reservation: Reservation; exit: string }) {
  const { label, room } = reservation.seat;
  const now = Date.now();
  return (
    <Alert role="status" icon={<IconArrowsExchange />} title={moveText.title(label)} p="sm">
      {moveText.hint(describeInterval(remainder(reservation, now), room.building.timeZone, now))}{" "}
      <Anchor component={Link} href={exit} inherit fw={600} underline="always">
        {moveText.stay}
      </Anchor>
    </Alert>
  );
}
