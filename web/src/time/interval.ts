import { graphql, type ResultOf } from "../api/graphql";

/** A half-open stretch of time, in milliseconds since the epoch. */
export type Interval = { start: number; end: number };

export const IntervalFields = graphql(`
  fragment IntervalFields on Interval {
    startsAt
    endsAt
  }
`);

export function parseInterval({ startsAt, endsAt }: ResultOf<typeof IntervalFields>): Interval {
  return { start: Date.parse(startsAt), end: Date.parse(endsAt) };
}

export function overlaps(a: Interval, b: Interval): boolean {
  return a.start < b.end && b.start < a.end;
}

/** Joins the intervals that touch or overlap. They must come in order of their start. */
export function merge(intervals: Interval[]): Interval[] {
  const merged: Interval[] = [];
  for (const interval of intervals) {
    const last = merged.at(-1);
    if (last && interval.start <= last.end) last.end = Math.max(last.end, interval.end);
    else merged.push({ ...interval });
  }
  return merged;
}

/** What is left of the intervals once the cuts are taken out. */
export function subtract(intervals: Interval[], cuts: Interval[]): Interval[] {
  const without = (whole: Interval, cut: Interval) => [
    { start: whole.start, end: Math.min(whole.end, cut.start) },
    { start: Math.max(whole.start, cut.end), end: whole.end },
  ];
  return cuts.reduce(
    (left, cut) => left.flatMap((whole) => without(whole, cut)).filter(({ start, end }) => start < end),
    intervals,
  );
}

/** The API writes "until further notice" as the year 9999. */
export const isEndless = (end: number) => end >= Date.UTC(9998, 0);

/** The interval as the API takes it. */
export function toTimes({ start, end }: Interval) {
  return { startsAt: new Date(start).toISOString(), endsAt: new Date(end).toISOString() };
}
