import { Text } from "@mantine/core";
import { type Interval, merge, overlaps } from "../time/interval";
import { clockRange, clockTime } from "../time/zone";
import classes from "./Timeline.module.css";
import { seatText } from "./text";

type Props = { slots: Interval[]; busy: Interval[]; period: Interval | undefined; zone: string };

/** A seat's day from opening to closing, as a bar and in words. */
export function Timeline({ slots, busy, period, zone }: Props) {
  const [first, last] = [slots[0], slots.at(-1)];
  if (!first || !last) return null;

  const day = { start: first.start, end: last.end };
  const share = (instant: number) => Math.min(Math.max((instant - day.start) / (day.end - day.start), 0), 1);
  const place = ({ start, end }: Interval) => ({
    left: `${share(start) * 100}%`,
    right: `${100 - share(end) * 100}%`,
  });
  const bars = (intervals: Interval[], className: string | undefined) =>
    intervals.map((interval) => <span key={interval.start} className={className} style={place(interval)} />);

  const taken = busy.filter((held) => overlaps(held, day) || (period && overlaps(held, period)));
  const stillOpen = merge(slots.filter(({ end }) => end > Date.now()));

  return (
    <div>
      <div className={classes.track} aria-hidden>
        {bars(stillOpen, classes.open)}
        {bars(taken, classes.taken)}
        {period && bars([period], classes.chosen)}
      </div>
      <div className={classes.scale} aria-hidden>
        <span>{clockTime(day.start, zone)}</span>
        <span>{clockTime((day.start + day.end) / 2, zone)}</span>
        <span>{clockTime(day.end, zone).replace("00:00", "24:00")}</span>
      </div>
      <Text size="sm" c="dimmed" mt={4}>
        {taken.length > 0 ? seatText.busyAt(taken.map((held) => clockRange(held, zone))) : seatText.neverBusy}
      </Text>
    </div>
  );
}
