import { HOUR } from "../time/duration";
import { type Interval, merge } from "../time/interval";
import { clockTime, dayOf } from "../time/zone";
import { roomsText } from "./text";

/** The shortest that a day can be, when the clocks go forward. */
const WHOLE_DAY = 23 * HOUR;

/** Says whether a room is open and when that changes, from its hours today and tomorrow. */
export function describeOpening(
  open: Interval[],
  zone: string,
  now: number,
): { isOpen: boolean; hours: string } {
  const next = merge(open).find(({ end }) => end > now);
  if (!next) return { isOpen: false, hours: roomsText.closed };

  if (next.start > now) {
    const opens = dayOf(next.start, zone) === dayOf(now, zone) ? roomsText.opensAt : roomsText.opensTomorrow;
    return { isOpen: false, hours: opens(clockTime(next.start, zone)) };
  }
  const hours =
    next.end - now >= WHOLE_DAY ? roomsText.alwaysOpen : roomsText.openUntil(clockTime(next.end, zone));
  return { isOpen: true, hours };
}
