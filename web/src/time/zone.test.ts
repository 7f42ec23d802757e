import { expect, test } from "vitest";
import { parseInterval } from "./interval";
import { addDays, describeBriefly, describeInterval, periodName } from "./zone";

test("an interval is described by the building's day and clock", () => {
  const interval = parseInterval({ startsAt: "2027-01-08T23:00:00Z", endsAt: "2027-01-09T01:30:00Z" });
  const now = Date.parse("2027-01-08T12:00:00Z");

  expect(describeInterval(interval, "Asia/Shanghai", now)).toBe("Tomorrow, 07:00–09:30");
  expect(describeInterval(interval, "America/Chicago", now)).toBe("Today, 17:00–19:30");
});

test("a deadline names its day unless that is the building's today", () => {
  const [due, now] = [Date.parse("2027-01-08T23:00:00Z"), Date.parse("2027-01-08T12:00:00Z")];

  expect(describeBriefly(due, "Asia/Shanghai", now)).toBe("Tomorrow, 07:00");
  expect(describeBriefly(due, "America/Chicago", now)).toBe("17:00");
});

test("days are counted across clock changes and the year's end", () => {
  expect(addDays("2027-03-27", 2)).toBe("2027-03-29");
  expect(addDays("2027-12-31", 1)).toBe("2028-01-01");
});

test("a period names its second day only if the building has reached it", () => {
  const period = { startsAt: "2027-03-02T20:00:00Z", endsAt: "2027-03-02T23:30:00Z" };
  expect(periodName(period, "UTC")).toBe("2 Mar 2027, 20:00–23:30");
  expect(periodName(period, "Europe/Berlin")).toBe("2 Mar 2027, 21:00 – 3 Mar 2027, 00:30");
});
