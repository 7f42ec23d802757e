import { Stack, Text } from "@mantine/core";
import { describeClosure } from "../closure/closure";
import type { Seat } from "../map/seat";
import type { Search } from "../room/useSearch";
import { clockRange, clockTime } from "../time/zone";
import { type SeatDay, seatDay } from "./seatDay";
import classes from "./Timeline.module.css";
import { Track } from "./Track";
import { seatText } from "./text";

export function describeTaken({ taken }: SeatDay, zone: string): string | undefined {
  return taken.length > 0 ? seatText.busyAt(taken.map((held) => clockRange(held, zone))) : undefined;
}

/** A seat's day from opening to closing, as a bar and in words. */
export function Timeline({ search: { terms, wish, zone }, seat }: { search: Search; seat: Seat }) {
  const day = seatDay(seat, terms?.slots ?? [], wish, Date.now());
  if (!day) return null;
  const { start, end } = day.hours;

  return (
    <Stack gap={4}>
      <Track day={day} />
      <div className={classes.scale} aria-hidden>
        <span>{clockTime(start, zone)}</span>
        <span>{clockTime((start + end) / 2, zone)}</span>
        <span>{clockTime(end, zone).replace("00:00", "24:00")}</span>
      </div>
      {(day.taken.length > 0 || day.closed.length === 0) && (
        <Text size="sm" c="dimmed">
          {describeTaken(day, zone) ?? seatText.neverBusy}
        </Text>
      )}
      {day.closed.map((closure) => (
        <Text key={closure.id} size="sm">
          {describeClosure(closure, zone, Date.now())}
        </Text>
      ))}
    </Stack>
  );
}
