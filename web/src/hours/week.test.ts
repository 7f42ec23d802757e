import { expect, test } from "vitest";
import { hoursOn, type Stretch, usualDay, weekdays, weekend, withBreak, withHours } from "./week";

const written = (day: Stretch[]) => day.map(({ opens, closes }) => `${opens}-${closes}`).join(" ");

test("copying hours to some days leaves the others alone", () => {
  const week = withHours(withHours([], weekdays, usualDay), weekend, []);
  expect(weekdays.map((day) => hoursOn(week, day).length)).toEqual([1, 1, 1, 1, 1, 0, 0]);
});

test.each([
  ["08:00", "22:00", "08:00-12:00 13:00-22:00"],
  ["08:00", "02:00", "08:00-12:00 13:00-02:00"],
  ["14:00", "22:00", "14:00-17:00 18:00-22:00"],
  ["08:00", "11:00", "08:00-11:00 -"],
])("a break in %s-%s gives %s", (opens, closes, expected) => {
  expect(written(withBreak([{ opens, closes }]))).toBe(expected);
});
