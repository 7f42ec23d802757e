import type { graphql } from "../api/graphql";

export type Weekday = ReturnType<typeof graphql.scalar<"Weekday">>;

/** A `closes` at or before `opens` falls on the next day. */
export type Stretch = { opens: string; closes: string };

export type OpeningHours = Stretch & { weekday: Weekday };

export const workdays: Weekday[] = ["MONDAY", "TUESDAY", "WEDNESDAY", "THURSDAY", "FRIDAY"];
export const weekend: Weekday[] = ["SATURDAY", "SUNDAY"];
export const weekdays = [...workdays, ...weekend];

export const usualDay: Stretch[] = [{ opens: "08:00", closes: "22:00" }];
export const wholeDay: Stretch[] = [{ opens: "00:00", closes: "00:00" }];

export const isWholeDay = (day: Stretch[]) =>
  day.length === 1 && day.every(({ opens, closes }) => opens === "00:00" && closes === "00:00");

export const endsNextDay = ({ opens, closes }: Stretch) => closes !== "" && closes <= opens;

export function hoursOn(week: OpeningHours[], day: Weekday): Stretch[] {
  return week.filter(({ weekday }) => weekday === day).map(({ opens, closes }) => ({ opens, closes }));
}

/** Gives some days these hours, and leaves the others theirs. */
export function withHours(week: OpeningHours[], days: Weekday[], hours: Stretch[]): OpeningHours[] {
  return weekdays.flatMap((weekday) =>
    (days.includes(weekday) ? hours : hoursOn(week, weekday)).map((stretch) => ({ weekday, ...stretch })),
  );
}

/** Cuts lunch, or else dinner, out of the day. Where neither fits, it adds a stretch to fill in. */
export function withBreak(day: Stretch[]): Stretch[] {
  for (const [from, until] of [
    ["12:00", "13:00"],
    ["17:00", "18:00"],
  ] as const) {
    const index = day.findIndex((each) => each.opens < from && (each.closes > until || endsNextDay(each)));
    const cut = day[index];
    if (cut) return day.toSpliced(index, 1, { ...cut, closes: from }, { ...cut, opens: until });
  }
  return [...day, { opens: "", closes: "" }];
}
