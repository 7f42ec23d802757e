import { text } from "../text";
import type { Day } from "../time/zone";

type Format = (value: number) => string;

const numbers = (options: Intl.NumberFormatOptions): Format =>
  new Intl.NumberFormat(text.locale, options).format;

const hourUnit = numbers({ style: "unit", unit: "hour", maximumFractionDigits: 0 });

export const percent = numbers({ style: "percent", maximumFractionDigits: 1 });
export const wholePercent = numbers({ style: "percent" });
export const count = numbers({ maximumFractionDigits: 2 });
export const minutes = numbers({ style: "unit", unit: "minute", maximumFractionDigits: 0 });
export const hours: Format = (inMinutes) => hourUnit(inMinutes / 60);

/** A ratio is null where it would divide by zero. */
export const orDash = (format: Format, value: number | null | undefined) =>
  value === null || value === undefined ? "–" : format(value);

const dates = new Intl.DateTimeFormat(text.locale, { dateStyle: "medium", timeZone: "UTC" });
const shortDates = new Intl.DateTimeFormat(text.locale, { day: "numeric", month: "short", timeZone: "UTC" });

export const dateRange = ({ from, to }: { from: Day; to: Day }) =>
  dates.formatRange(Date.parse(from), Date.parse(to));
export const shortDate = (day: Day) => shortDates.format(Date.parse(day));
export const hourName = (hour: number) => `${String(hour).padStart(2, "0")}:00`;
