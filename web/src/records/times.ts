import { toInstant } from "../forms/wallClock";
import { clockTime, dayOf, timestamp } from "../time/zone";

/** Such as "2 Mar 2027, 09:00–12:00", with the second date only if it differs. */
export function periodName({ startsAt, endsAt }: { startsAt: string; endsAt: string }, zone: string): string {
  const [start, end] = [Date.parse(startsAt), Date.parse(endsAt)];
  const sameDay = dayOf(start, zone) === dayOf(end, zone);
  return timestamp(startsAt, zone) + (sameDay ? `–${clockTime(end, zone)}` : ` – ${timestamp(endsAt, zone)}`);
}

/** The instant that a field or an address holds, unless it is empty or no time at all. */
export function instantIn(wallClock: string | undefined, zone: string): string | undefined {
  try {
    return wallClock ? toInstant(wallClock, zone) : undefined;
  } catch {
    return undefined;
  }
}

/** A record that belongs to no building is told on the first one's clock. */
export const homeZone = (buildings: { timeZone: string }[]) => buildings[0]?.timeZone ?? "UTC";
