import { HOUR } from "../time/duration";
import { type Interval, merge, toTimes } from "../time/interval";
import type { Day } from "../time/zone";

/** The part of a room's policy that bounds a period. Lengths are in milliseconds. */
export type Limits = { minLength: number; maxLength: number };

/** What the reader has picked. Whatever is left out, or no longer possible, takes its default. */
export type Choice = { day?: Day; start?: number; end?: number };

/** A period that the policy allows, with the slots that make it up. */
export type Period = Interval & { slots: Interval[]; isNow: boolean };

export type PeriodOptions = { starts: number[]; ends: number[]; period: Period };

const USUAL_LENGTH = 2 * HOUR;

/**
 * Lists the starts on a day and the ends for the chosen start, or nothing if the day has no time left.
 * A period begins in one of `slots`, and may run on into `nextSlots`, which are the next day's. The usual one
 * stops short of a time when the room is `closed`.
 */
export function periodOptions(
  { slots, nextSlots, closed = [] }: { slots: Interval[]; nextSlots: Interval[]; closed?: Interval[] },
  { minLength, maxLength }: Limits,
  choice: Choice,
  now: number,
): PeriodOptions | undefined {
  const allSlots = [...slots, ...nextSlots];
  const open = merge(allSlots);
  const endsFor = (start: number) => {
    const closing = open.find(({ end }) => end > start)?.end ?? start;
    const latest = Math.min(start + maxLength, closing);
    return allSlots.map(({ end }) => end).filter((end) => end >= start + minLength && end <= latest);
  };

  const starts = slots
    .filter((slot) => slot.end > now && endsFor(slot.start).length > 0)
    .map((slot) => slot.start);
  const start = starts.find((option) => option === choice.start) ?? starts[0];
  if (start === undefined) return undefined;

  const ends = endsFor(start);
  const closings = closed.map((closure) => closure.start).filter((closing) => closing > start);
  const wanted = choice.end ?? Math.min(start + USUAL_LENGTH, ...closings);
  const end = ends.reduce((best, option) => (option <= wanted ? option : best));
  const inside = allSlots.filter((slot) => slot.start >= start && slot.end <= end);
  return { starts, ends, period: { start, end, slots: inside, isNow: start <= now } };
}

/** The times to ask for. A start that has passed is left out, which means now. */
export function requestTimes(time: Interval) {
  const { startsAt, endsAt } = toTimes(time);
  return { startsAt: time.start > Date.now() ? startsAt : null, endsAt };
}
