import { type Look, lookByStatus } from "../map/availability";
import type { Seat } from "../map/seat";

export const isFree = ({ status, kind }: Seat) => status === "FREE" && kind !== "ASSIGNED";

export function lookNow(seat: Seat, isOpen: boolean): Look {
  if (!isOpen) return "closed";
  if (seat.status !== "FREE") return lookByStatus[seat.status];
  return isFree(seat) ? "free" : "unavailable";
}

/** A walk-in seat, which even a blocked reader may take, or else the one that stays free for longest. */
export function bestOf(free: Seat[], now: number): Seat | undefined {
  const walkIns = free.filter(({ kind }) => kind === "WALK_IN");
  const freeUntil = ({ busy }: Seat) => busy.find(({ end }) => end > now)?.start ?? Number.MAX_SAFE_INTEGER;
  return (walkIns.length > 0 ? walkIns : free).toSorted((a, b) => freeUntil(b) - freeUntil(a))[0];
}
