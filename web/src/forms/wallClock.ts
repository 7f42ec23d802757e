import { Temporal } from "temporal-polyfill";

/** Turns what an input of type date or datetime-local holds into the API's instant, on a building's clock. */
export function toInstant(wallClock: string, zone: string): string {
  return Temporal.PlainDateTime.from(wallClock).toZonedDateTime(zone).toString({ timeZoneName: "never" });
}

/** What an input of type datetime-local should hold for an instant. */
export function toWallClock(instant: number, zone: string): string {
  const local = Temporal.Instant.fromEpochMilliseconds(instant).toZonedDateTimeISO(zone);
  return local.toPlainDateTime().toString({ smallestUnit: "minute" });
}

/** The instant that a field or an address holds, unless it is empty or no time at all. */
export function instantIn(wallClock: string | undefined, zone: string): string | undefined {
  try {
    return wallClock ? toInstant(wallClock, zone) : undefined;
  } catch {
    return undefined;
  }
}
