import { DAY } from "../time/duration";
import { addDays, type Day } from "../time/zone";

/** Both days are included. */
export type Range = { from: Day; to: Day };

export const MOST_DAYS = 1100;

export const daysIn = ({ from, to }: Range) => (Date.parse(to) - Date.parse(from)) / DAY + 1;

const lastDays = (count: number) => (today: Day) => ({
  from: addDays(today, -count),
  to: addDays(today, -1),
});

/** All but the first are whole days, so that they compare fairly with the days before. */
export const presets = {
  today: (today: Day): Range => ({ from: today, to: today }),
  week: lastDays(7),
  fourWeeks: lastDays(28),
  quarter: lastDays(91),
  year: lastDays(364),
};

export type Preset = keyof typeof presets;

export const isPreset = (name: string): name is Preset => Object.hasOwn(presets, name);

/** The days of the same number that end just before. */
export function previous(range: Range): Range {
  return { from: addDays(range.from, -daysIn(range)), to: addDays(range.from, -1) };
}

/** A date field reports each year on the way to 2027 as it is typed, and the year 20 is not a question. */
export function isAskable(range: Range): boolean {
  return range.from >= "2000" && daysIn(range) >= 1 && daysIn(range) <= MOST_DAYS;
}
