import { expect, test } from "vitest";
import { describeEntry } from "./entry";

test("an action is told in words, or else by its dotted name", () => {
  expect(describeEntry({ action: "reservation.check_in", to: "CHECKED_IN" })).toBe("Checked in");
  expect(describeEntry({ action: "reservation.miss_deadline", to: "NO_SHOW" })).toBe(
    "Deadline missed → No-show",
  );
  expect(describeEntry({ action: "locker.open", to: null })).toBe("locker.open");
});
