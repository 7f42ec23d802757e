// Days and clock times are always the building's. Nothing here reads the browser's time zone.

import { text } from "../text";
import { DAY } from "./duration";
import type { Interval } from "./interval";
import { timeText } from "./text";

/** A calendar day, as YYYY-MM-DD. */
export type Day = string;

/** Keeps one formatter for each zone, since making one costs far more than using it. */
function perZone(locale: string, options: Intl.DateTimeFormatOptions) {
  const formats = new Map<string, Intl.DateTimeFormat>();
  return (instant: number, timeZone: string): string => {
    const format = formats.get(timeZone) ?? new Intl.DateTimeFormat(locale, { ...options, timeZone });
    formats.set(timeZone, format);
    return format.format(instant);
  };
}

const clock = { hour: "2-digit", minute: "2-digit", hourCycle: "h23" } as const;
const shortDate = perZone(text.locale, { weekday: "short", day: "numeric", month: "short" });
const fullDate = perZone(text.locale, { dateStyle: "medium" });

/** The day on which an instant falls. Swedish writes dates as ISO 8601 does. */
export const dayOf = perZone("sv", { year: "numeric", month: "2-digit", day: "2-digit" });

/** The weekday in English, as the API names it but for the letter case. */
export const weekdayOf = perZone("en", { weekday: "long" });

/** The time as HH:MM. */
export const clockTime = perZone("en-GB", clock);

/** The time with its offset, for the hour that a clock change repeats. */
export const exactClockTime = perZone("en-GB", { ...clock, timeZoneName: "shortOffset" });

export function addDays(day: Day, count: number): Day {
  return dayOf(Date.parse(day) + count * DAY, "UTC");
}

export function dayName(day: Day, today: Day): string {
  if (day === today) return timeText.today;
  if (day === addDays(today, 1)) return timeText.tomorrow;
  return shortDate(Date.parse(day), "UTC");
}

export function clockRange({ start, end }: Interval, zone: string): string {
  return `${clockTime(start, zone)}–${clockTime(end, zone)}`;
}

/** Such as "2 Mar 2027, 09:00", for a record that may be old. */
export function timestamp(instant: string, zone: string): string {
  const at = Date.parse(instant);
  return timeText.dayAndTime(fullDate(at, zone), clockTime(at, zone));
}

/** Such as "Tomorrow, 09:00". */
export function describeInstant(instant: number, zone: string, now: number): string {
  return timeText.dayAndTime(dayName(dayOf(instant, zone), dayOf(now, zone)), clockTime(instant, zone));
}

/** The same, but the time alone for today, as it reads after "by" or "until". */
export function describeBriefly(instant: number, zone: string, now: number): string {
  const isToday = dayOf(instant, zone) === dayOf(now, zone);
  return isToday ? clockTime(instant, zone) : describeInstant(instant, zone, now);
}

/** Such as "Tomorrow, 09:00–12:00". */
export function describeInterval(interval: Interval, zone: string, now: number): string {
  return timeText.dayAndTime(
    dayName(dayOf(interval.start, zone), dayOf(now, zone)),
    clockRange(interval, zone),
  );
}

/** Such as "2 Mar 2027, 09:00–12:00", with the second date only if it differs. */
export function periodName({ startsAt, endsAt }: { startsAt: string; endsAt: string }, zone: string): string {
  const [start, end] = [Date.parse(startsAt), Date.parse(endsAt)];
  const sameDay = dayOf(start, zone) === dayOf(end, zone);
  return timestamp(startsAt, zone) + (sameDay ? `–${clockTime(end, zone)}` : ` – ${timestamp(endsAt, zone)}`);
}
