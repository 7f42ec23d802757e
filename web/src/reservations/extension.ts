import { parseDuration } from "../time/duration";
import { type Interval, overlaps } from "../time/interval";
import { policyOf, type Reservation } from "./reservation";

/** When a reservation can first be extended, unless it never can again. */
export function extendsFrom(reservation: Reservation): number | undefined {
  const { extendWindow, maxExtensions } = policyOf(reservation);
  const window = parseDuration(extendWindow);
  if (window === 0 || reservation.extensions >= maxExtensions) return undefined;
  return Date.parse(reservation.endsAt) - window;
}

/** The later ends on offer: they stop at closing time, the seat's next hold or the longest extension. */
export function laterEnds(end: number, longest: number, slots: Interval[], busy: Interval[]): number[] {
  const ends: number[] = [];
  for (const slot of slots.filter((slot) => slot.end > end)) {
    const adjoins = slot.start <= (ends.at(-1) ?? end);
    const added = { start: end, end: slot.end };
    if (!adjoins || slot.end - end > longest || busy.some((hold) => overlaps(hold, added))) break;
    ends.push(slot.end);
  }
  return ends;
}
