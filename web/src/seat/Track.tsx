import { type Interval, merge } from "../time/interval";
import type { SeatDay } from "./seatDay";
import classes from "./Timeline.module.css";

/** A seat's day as a bar. Whoever shows it says the same in words. */
export function Track({ day: { hours, open, taken, closed, period } }: { day: SeatDay }) {
  const share = (instant: number) =>
    Math.min(Math.max((instant - hours.start) / (hours.end - hours.start), 0), 1) * 100;
  const bars = (intervals: Interval[], className: string | undefined) =>
    merge(intervals).map(({ start, end }) => (
      <span
        key={start}
        className={className}
        style={{ left: `${share(start)}%`, right: `${100 - share(end)}%` }}
      />
    ));

  return (
    <span className={classes.track} aria-hidden>
      {bars(open, classes.open)}
      {bars(taken, classes.taken)}
      {bars(closed, classes.closed)}
      {period && bars([period], classes.chosen)}
    </span>
  );
}
