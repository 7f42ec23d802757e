import { expect, test } from "vitest";
import { formatCountdown, parseDuration, SECOND } from "./duration";

test.each([
  ["PT0S", 0],
  ["PT45S", 45],
  ["PT1H30M", 5400],
  ["P1DT1H", 90000],
])("%s is %d seconds", (duration, seconds) => {
  expect(parseDuration(duration)).toBe(seconds * SECOND);
});

test.each([
  [-5, "0:00"],
  [0.2, "0:01"],
  [245, "4:05"],
  [3845, "1:04:05"],
])("%d seconds left shows as %s", (seconds, shown) => {
  expect(formatCountdown(seconds * SECOND)).toBe(shown);
});
