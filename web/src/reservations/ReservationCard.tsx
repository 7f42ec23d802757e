import { Anchor, Group, Paper, Stack, Text } from "@mantine/core";
import { Link } from "wouter";
import { roomAddress } from "../room/address";
import { seatText } from "../seat/text";
import { formatCountdown, SECOND } from "../time/duration";
import { parseInterval } from "../time/interval";
import { useNow } from "../time/useNow";
import { describeInstant, describeInterval } from "../time/zone";
import { Tag } from "../ui/Tag";
import { ReservationButtons } from "./ReservationButtons";
import classes from "./Reservations.module.css";
import type { Reservation } from "./reservation";
import { stageOf } from "./stage";
import { reservationText } from "./text";

export function ReservationCard({ reservation }: { reservation: Reservation }) {
  const now = useNow(SECOND);
  const stage = stageOf(reservation, now);
  const { label, room } = reservation.seat;
  const zone = room.building.timeZone;
  const period = parseInterval(reservation);
  const when = reservation.assigned
    ? reservationText.assignedFrom(describeInstant(period.start, zone, now))
    : describeInterval(period, zone, now);

  return (
    <Paper component="article" aria-label={seatText.name(label)} p="md">
      <Stack gap="xs">
        <div>
          <Group justify="space-between" wrap="nowrap">
            <Anchor component={Link} href={roomAddress(room.id, label)} fw={650} size="lg" c="var(--ink)">
              {seatText.name(label)}
            </Anchor>
            <Group aria-live="polite" flex="none">
              <Tag tone={stage.tone}>{stage.name}</Tag>
            </Group>
          </Group>
          <Text size="sm" c="dimmed">
            {room.name} · <span className={classes.when}>{when}</span>
          </Text>
        </div>
        <div className={classes.prompt} data-urgent={stage.urgent}>
          {stage.prompt}
          {stage.countdownTo && (
            <b role="timer">{reservationText.timeLeft(formatCountdown(stage.countdownTo - now))}</b>
          )}
        </div>
        <ReservationButtons key={stage.name} reservation={reservation} stage={stage} />
      </Stack>
    </Paper>
  );
}
