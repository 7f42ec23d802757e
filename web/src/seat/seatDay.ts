import { takesSeat } from "../closure/closure";
import type { Wish } from "../map/availability";
import type { Seat } from "../map/seat";
import { type Interval, merge, overlaps, subtract } from "../time/interval";

export type SeatDay = NonNullable<ReturnType<typeof seatDay>>;

/** A seat's day from opening to closing, with its busy times told apart: closed, or taken by someone. */
export function seatDay(seat: Seat, slots: Interval[], { period, closures }: Wish, now: number) {
  const [first, last] = [slots[0], slots.at(-1)];
  if (!first || !last) return undefined;

  const hours = { start: first.start, end: last.end };
  const matters = (time: Interval) =>
    time.end > now && (overlaps(time, hours) || (period && overlaps(time, period)));
  const closed = closures.filter((closure) => takesSeat(closure, seat.id));
  return {
    hours,
    period,
    open: merge(slots.filter(({ end }) => end > now)),
    closed: closed.filter(matters),
    taken: subtract(seat.busy, closed).filter(matters),
  };
}
