import type { Seat } from "../map/seat";

/** Which seats would do. `among` is the reader's favourites, if only they would. */
export type Filter = { area?: string; features: string[]; among?: Set<string> };

export function matches(seat: Seat, { area, features, among }: Filter): boolean {
  return (
    (area === undefined || seat.area === area) &&
    features.every((feature) => seat.features.includes(feature)) &&
    (among?.has(seat.id) ?? true)
  );
}

/** The most seats that one request may name. */
export const MOST_NAMED = 200;

export const byName = new Intl.Collator(undefined, { numeric: true }).compare;

const distinct = (names: string[]) => [...new Set(names)].sort(byName);

export const areasOf = (seats: Seat[]) => distinct(seats.flatMap(({ area }) => area || []));

export const featuresOf = (seats: Seat[]) => distinct(seats.flatMap(({ features }) => features));
