import { expect, test } from "vitest";
import { HOUR } from "../time/duration";
import { describeOpening } from "./opening";

const hour = (count: number) => Date.parse("2027-01-08T00:00+01:00") + count * HOUR;
const open = (from: number, until: number) => ({ start: hour(from), end: hour(until) });
const daily = [open(8, 22), open(32, 46)];

test.each([
  ["Closed · opens at 08:00", daily, 7],
  ["Open until 22:00", daily, 8],
  ["Closed · opens tomorrow at 08:00", daily, 22],
  ["Open until 01:30", [open(8, 24), open(24, 25.5)], 20],
  ["Open round the clock", [open(0, 24), open(24, 48)], 23.9],
  ["Closed", [], 12],
])("%s", (hours, intervals, now) => {
  expect(describeOpening(intervals, "Europe/Berlin", hour(now))).toEqual({
    hours,
    isOpen: hours.startsWith("Open"),
  });
});
