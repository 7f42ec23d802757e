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
