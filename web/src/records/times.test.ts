import { expect, test } from "vitest";
import { instantIn, periodName } from "./times";

test("a period names its second day only if the building has reached it", () => {
  const period = { startsAt: "2027-03-02T20:00:00Z", endsAt: "2027-03-02T23:30:00Z" };
  expect(periodName(period, "UTC")).toBe("2 Mar 2027, 20:00–23:30");
  expect(periodName(period, "Europe/Berlin")).toBe("2 Mar 2027, 21:00 – 3 Mar 2027, 00:30");
});

test("a filter ignores what is no time", () => {
  expect(instantIn("2027-03-02T09:00", "Europe/Berlin")).toBe("2027-03-02T09:00:00+01:00");
  for (const bad of [undefined, "", "soon", "2027-02-30T09:00"])
    expect(instantIn(bad, "UTC")).toBeUndefined();
});
