import { expect, test } from "vitest";
import { HOUR } from "../time/duration";
import { describeClosure } from "./closure";

const hour = (count: number) => Date.parse("2027-01-08T00:00+01:00") + count * HOUR;
const never = Date.parse("9999-01-01T00:00Z");

test.each([
  ["Closed until 16:00: Drill", hour(8), hour(16)],
  ["Closed 14:00–16:00: Drill", hour(14), hour(16)],
  ["Closed Tomorrow, 09:00–10:00: Drill", hour(33), hour(34)],
  ["Closed 14:00 to Tomorrow, 10:00: Drill", hour(14), hour(34)],
  ["Closed until further notice: Drill", hour(8), never],
  ["Closed from 14:00: Drill", hour(14), never],
])("%s", (words, start, end) => {
  expect(describeClosure({ id: "1", reason: "Drill", start, end }, "Europe/Berlin", hour(12))).toBe(words);
});
