import { expect, test } from "vitest";
import { dayInDraw, releasedDays } from "./release";

const zone = "Asia/Shanghai";
const at = (time: string) => Date.parse(`2027-01-08T${time}+08:00`);
const policy = { advanceDays: 2, releaseTime: "08:00", drawWindow: null };
const room = { policy, datedPolicies: [] };
const exams = { advanceDays: 1, releaseTime: "20:00", drawWindow: "PT1H" };
const roomWithExams = { policy, datedPolicies: [{ from: "2027-01-09", to: "2027-01-09", policy: exams }] };

test("the last day is added at release time on the building's clock", () => {
  expect(releasedDays(room, zone, at("07:59"))).toEqual(["2027-01-08", "2027-01-09"]);
  expect(releasedDays(room, zone, at("08:00"))).toEqual(["2027-01-08", "2027-01-09", "2027-01-10"]);
});

test("there is always today to show", () => {
  const sameDay = { ...room, policy: { ...policy, advanceDays: 0 } };
  expect(releasedDays(sameDay, zone, at("07:00"))).toEqual(["2027-01-08"]);
});

test("each day is released by its own policy", () => {
  expect(releasedDays(roomWithExams, zone, at("19:59"))).toEqual(["2027-01-08", "2027-01-10"]);
  expect(releasedDays(roomWithExams, zone, at("20:00"))).toContain("2027-01-09");
});

test("a day is in its draw for the window before its release", () => {
  expect(dayInDraw(roomWithExams, zone, at("18:59"))).toBeUndefined();
  expect(dayInDraw(roomWithExams, zone, at("19:00"))).toEqual({ day: "2027-01-09", madeAt: "20:00" });
  expect(dayInDraw(roomWithExams, zone, at("20:00"))).toBeUndefined();
});

test("today has a draw too, where a day is released on its own morning", () => {
  const sameDay = { ...room, policy: { ...policy, advanceDays: 0, drawWindow: "PT1H" } };
  expect(dayInDraw(sameDay, zone, at("07:30"))).toEqual({ day: "2027-01-08", madeAt: "08:00" });
});
