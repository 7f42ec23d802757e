import { expect, test } from "vitest";
import { isAskable, presets, previous } from "./range";

test("the last week ends yesterday, and is compared with the one before, across a clock change", () => {
  const week = presets.week("2027-04-01");
  expect(week).toEqual({ from: "2027-03-25", to: "2027-03-31" });
  expect(previous(week)).toEqual({ from: "2027-03-18", to: "2027-03-24" });
});

test.each([
  ["2027-03-01", "2027-03-01", true],
  ["2024-01-01", "2027-01-04", true],
  ["2024-01-01", "2027-01-05", false],
  ["2027-03-02", "2027-03-01", false],
  ["0020-03-01", "0020-03-02", false],
  ["", "2027-03-01", false],
  ["2027-03-01", "soon", false],
])("%s to %s can be asked for: %s", (from, to, askable) => {
  expect(isAskable({ from, to })).toBe(askable);
});
