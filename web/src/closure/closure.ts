import { graphql, type ResultOf } from "../api/graphql";
import { type Interval, isEndless, parseInterval } from "../time/interval";
import { clockRange, dayOf, describeBriefly, describeInterval } from "../time/zone";
import { closureText } from "./text";

export const ClosureFields = graphql(`
  fragment ClosureFields on Closure {
    id
    startsAt
    endsAt
    reason
    building {
      id
    }
    room {
      id
    }
  }
`);

/** Without `seatIds` it takes the whole room. */
export type Closure = Interval & { id: string; reason: string; seatIds?: Set<string> };

type ClosureData = ResultOf<typeof ClosureFields> & { seats?: { id: string }[] | null };

/** Reads a room's closures, in order of their start. */
export function parseClosures(closures: ClosureData[]): Closure[] {
  return closures
    .map(({ id, reason, building, room, seats, ...times }) => ({
      ...parseInterval(times),
      id,
      reason,
      seatIds: building || room ? undefined : new Set(seats?.map((seat) => seat.id)),
    }))
    .sort((a, b) => a.start - b.start);
}

export const takesRoom = (closure: Closure) => !closure.seatIds;

export const takesSeat = (closure: Closure, seatId: string) => closure.seatIds?.has(seatId) ?? true;

/** Such as "Closed 14:00–16:00: Fire drill". */
export function describeClosure(closure: Closure, zone: string, now: number, what?: string): string {
  const kind = takesRoom(closure) ? closureText.room : closureText.seat;
  return closureText.notice(what ?? kind, describeTimes(closure, zone, now), closure.reason);
}

function describeTimes(closure: Closure, zone: string, now: number): string {
  const { start, end } = closure;
  const name = (instant: number) => describeBriefly(instant, zone, now);

  if (isEndless(end)) return start <= now ? closureText.indefinitely : closureText.from(name(start));
  if (start <= now) return closureText.until(name(end));
  if (dayOf(start, zone) !== dayOf(end, zone)) return closureText.between(name(start), name(end));
  return dayOf(start, zone) === dayOf(now, zone)
    ? clockRange(closure, zone)
    : describeInterval(closure, zone, now);
}
