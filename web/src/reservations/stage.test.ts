import { expect, test } from "vitest";
import type { Reservation } from "./reservation";
import { isLateToCancel, stageOf } from "./stage";

const stamp = (time: string) => `2027-01-08T${time}:00+01:00`;
const at = (time: string) => Date.parse(stamp(time));

const room = {
  id: "r",
  name: "Hall",
  version: 1,
  building: { timeZone: "Europe/Berlin" },
  policy: { checkInEarly: "PT30M" },
};
const pending: Reservation = {
  id: "1",
  status: "PENDING",
  createdAt: stamp("07:00"),
  startsAt: stamp("09:00"),
  deadline: stamp("09:15"),
  endsAt: stamp("12:00"),
  checkedInAt: null,
  seat: { id: "s", label: "1", room },
};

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

test("cancelling is late after the start, unless the reservation was only just made", () => {
  expect(isLateToCancel(pending, at("08:59"))).toBe(false);
  expect(isLateToCancel(pending, at("09:01"))).toBe(true);
  expect(isLateToCancel({ ...pending, createdAt: stamp("09:00") }, at("09:04"))).toBe(false);
});
