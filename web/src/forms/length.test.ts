import { expect, test } from "vitest";
import { toDuration, toLength } from "./length";

test.each([
  ["PT0S", 0, "minute"],
  ["PT1H30M", 90, "minute"],
  ["PT4H", 4, "hour"],
  ["PT720H", 30, "day"],
  ["PT1H1S", 3601, "second"],
])("%s is shown as %d of the unit %s", (duration, amount, unit) => {
  expect(toLength(duration)).toEqual({ amount, unit });
});

test("whole seconds come back unchanged, up to a year", () => {
  const all = [1, 59, 60, 3600, 86_400].flatMap((factor) =>
    Array.from({ length: 367 }, (_, n) => `PT${n * factor}S`),
  );
  expect(all.map((duration) => toDuration(toLength(duration)))).toEqual(all);
});

test("a fraction of a unit becomes whole seconds", () => {
  expect(toDuration({ amount: 1.1, unit: "hour" })).toBe("PT3960S");
});
