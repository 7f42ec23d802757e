import { describe, expect, test } from "vitest";
import { HOUR, MINUTE } from "../time/duration";
import { type Choice, type Limits, periodOptions } from "./period";
import { timeOptions } from "./timeOptions";

const limits: Limits = { minLength: HOUR, maxLength: 4 * HOUR };
const hour = (count: number) => Date.parse("2027-01-08T00:00Z") + count * HOUR;

function halfHours(from: number, until: number) {
  return Array.from({ length: (until - from) * 2 }, (_, index) => ({
    start: hour(from + index / 2),
    end: hour(from + (index + 1) / 2),
  }));
}

describe("periodOptions", () => {
  const day = { slots: [...halfHours(8, 12), ...halfHours(13, 24)], nextSlots: halfHours(24, 25.5) };
  const at = (now: number, choice: Choice = {}) => periodOptions(day, limits, choice, hour(now));

  test("starts now, in the current step, for two hours", () => {
    expect(at(14.2)?.period).toMatchObject({ start: hour(14), end: hour(16), isNow: true });
  });

  test("starts at opening time while the room is closed", () => {
    expect(at(6)?.period).toMatchObject({ start: hour(8), isNow: false });
  });

  test("offers ends from the shortest length to the longest", () => {
    expect(at(14)?.ends).toEqual([15, 15.5, 16, 16.5, 17, 17.5, 18].map(hour));
  });

  test("does not cross a midday break, or start too close to it", () => {
    expect(at(10.5)?.ends).toEqual([11.5, 12].map(hour));
    expect(at(11.5)?.period.start).toBe(hour(13));
  });

  test("runs past midnight until closing time", () => {
    expect(at(23.6)?.ends).toEqual([24.5, 25, 25.5].map(hour));
  });

  test("keeps a choice while it is possible, and the end once the start has passed", () => {
    const choice = { start: hour(15), end: hour(18) };
    expect(at(9, choice)?.period).toMatchObject(choice);
    expect(at(16, choice)?.period).toMatchObject({ start: hour(16), end: hour(18) });
  });

  test("ends before a closure, unless the reader asks for more", () => {
    const closing = { ...day, closed: [{ start: hour(15.25), end: hour(17) }] };
    expect(periodOptions(closing, limits, {}, hour(14))?.period.end).toBe(hour(15));
    expect(periodOptions(closing, limits, { end: hour(16) }, hour(14))?.period.end).toBe(hour(16));
  });

  test("has nothing once too little of the day is left", () => {
    expect(periodOptions({ ...day, nextSlots: [] }, limits, {}, hour(23.5))).toBeUndefined();
  });
});

describe("timeOptions", () => {
  const labels = (day: string, from: string, count: number, step: number) => {
    const instants = Array.from({ length: count }, (_, index) => Date.parse(from) + index * step);
    return timeOptions(instants, day, "Europe/Berlin").map(({ label }) => label);
  };

  test("tells apart the hour that a clock change repeats", () => {
    expect(labels("2027-10-31", "2027-10-31T01:30+02:00", 4, HOUR)).toEqual([
      "01:30",
      "02:30 GMT+2",
      "02:30 GMT+1",
      "03:30",
    ]);
  });

  test("has no time in the hour that a clock change skips", () => {
    expect(labels("2027-03-28", "2027-03-28T01:30+01:00", 3, 30 * MINUTE)).toEqual([
      "01:30",
      "03:00",
      "03:30",
    ]);
  });

  test("marks times after midnight", () => {
    expect(labels("2027-01-08", "2027-01-08T23:30+01:00", 2, 30 * MINUTE)).toEqual(["23:30", "00:00 +1 day"]);
  });
});
