import { expect, test } from "vitest";
import { instantIn, toInstant, toWallClock } from "./wallClock";

test.each([
  ["2027-01-15T09:00", "2027-01-15T09:00:00+01:00"],
  ["2027-07-15", "2027-07-15T00:00:00+02:00"],
  ["2027-03-28T02:30", "2027-03-28T03:30:00+02:00"],
  ["2027-10-31T02:30", "2027-10-31T02:30:00+02:00"],
])("%s in Berlin is %s", (typed, instant) => {
  expect(toInstant(typed, "Europe/Berlin")).toBe(instant);
});

test("an instant is shown on the building's clock", () => {
  expect(toWallClock(Date.parse("2027-01-15T20:00:30Z"), "Asia/Kathmandu")).toBe("2027-01-16T01:45");
});

test("a filter ignores what is no time", () => {
  expect(instantIn("2027-03-02T09:00", "Europe/Berlin")).toBe("2027-03-02T09:00:00+01:00");
  for (const bad of [undefined, "", "soon", "2027-02-30T09:00"])
    expect(instantIn(bad, "UTC")).toBeUndefined();
});
