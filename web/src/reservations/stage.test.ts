import { expect, test } from "vitest";
import { at, pending, room, stamp } from "./example";
import type { Reservation } from "./reservation";
import { isLateToCancel, stageOf } from "./stage";

test("check-in is offered only once the policy opens it", () => {
  expect(stageOf(pending, at("08:29")).next).toBeUndefined();
  expect(stageOf(pending, at("08:30"))).toMatchObject({
    next: "checkIn",
    countdownTo: at("09:15"),
    urgent: true,
  });
});

test("a stay counts down to its end", () => {
  const stage = stageOf({ ...pending, status: "CHECKED_IN", deadline: null }, at("10:00"));
  expect(stage).toMatchObject({ giveUp: "checkOut", countdownTo: at("12:00"), urgent: false });
});

test("check-in opens by the policy of the reservation's day", () => {
  const policy = { ...room.policy, checkInEarly: "PT10M" };
  const datedPolicies = [{ from: "2027-01-08", to: "2027-01-08", policy }];
  const seat = { ...pending.seat, room: { ...room, datedPolicies } };
  expect(stageOf({ ...pending, seat }, at("08:30")).prompt).toBe("Check-in opens at 08:50");
});

test("a stay with a deadline has been reported, and asks for an answer", () => {
  const stage = stageOf({ ...pending, status: "CHECKED_IN" }, at("09:05"));
  expect(stage).toMatchObject({ next: "answerReport", countdownTo: at("09:15"), urgent: true });
});

test("an assigned seat has no actions, but for answering a report", () => {
  const assigned: Reservation = { ...pending, assigned: true, status: "CHECKED_IN" };
  expect(stageOf({ ...assigned, deadline: null }, at("09:05"))).toEqual({
    name: "Assigned",
    tone: "good",
    prompt: "End: Today, 12:00",
  });
  expect(stageOf(assigned, at("09:05"))).toMatchObject({ next: "answerReport", giveUp: undefined });
});

test("cancelling is late after the start, unless the reservation was only just made", () => {
  expect(isLateToCancel(pending, at("08:59"))).toBe(false);
  expect(isLateToCancel(pending, at("09:01"))).toBe(true);
  expect(isLateToCancel({ ...pending, excused: true }, at("09:01"))).toBe(false);
  expect(isLateToCancel({ ...pending, createdAt: stamp("09:00") }, at("09:04"))).toBe(false);
});
