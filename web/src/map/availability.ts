import { type Closure, takesRoom, takesSeat } from "../closure/closure";
import type { Period } from "../period/period";
import { type Interval, merge, overlaps } from "../time/interval";
import type { Seat } from "./seat";
import type { mapText } from "./text";

/** How a seat is drawn and named, for the period that the reader has chosen. */
export type Look = keyof typeof mapText.looks;

/** What the reader is after, and the closures in its way. There is no period when the day has no time left. */
export type Wish = { period: Period | undefined; isNow: boolean; minLength: number; closures: Closure[] };

export const lookByStatus = {
  FREE: "free",
  RESERVED: "reserved",
  OCCUPIED: "occupied",
  AWAY: "away",
  OUT_OF_SERVICE: "outOfService",
  RETIRED: "unavailable",
} as const satisfies Record<Seat["status"], Look>;

/** Whether a reader could have the seat for all of the period. */
export const isFree = (look: Look) => look === "free" || look === "walkIn";

/** The first stretch of the period for which the seat could be reserved: all of it, if nothing is in the way. */
export function freePart({ busy }: Seat, { period, minLength }: Wish): Interval | undefined {
  const freeSlots = period?.slots.filter((slot) => !busy.some((held) => overlaps(held, slot))) ?? [];
  return merge(freeSlots).find(({ start, end }) => end - start >= minLength);
}

export function lookOf(seat: Seat, wish: Wish): Look {
  const { period, isNow, closures } = wish;
  const closure = period && closures.find((one) => overlaps(one, period) && takesSeat(one, seat.id));
  const closed = closure && takesRoom(closure) ? "closed" : "outOfService";

  if (isNow && seat.status === "OUT_OF_SERVICE") return closed;
  if (isNow && seat.status !== "FREE") return lookByStatus[seat.status];
  if (closure && !freePart(seat, wish)) return closed;
  if (seat.kind === "ASSIGNED") return "unavailable";
  if (seat.kind === "WALK_IN") return "walkIn";
  if (!period) return "unavailable";
  if (!seat.busy.some((held) => overlaps(held, period))) return "free";
  return freePart(seat, wish) ? "partlyFree" : "reserved";
}
