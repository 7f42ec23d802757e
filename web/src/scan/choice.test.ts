import { expect, test } from "vitest";
import { at, pending, stamp } from "../reservations/example";
import type { Reservation } from "../reservations/reservation";
import { choiceAt, type ScannedSeat } from "./choice";

const free: ScannedSeat = { id: "other", kind: "RESERVABLE", status: "FREE" };
const walkIn: ScannedSeat = { ...free, kind: "WALK_IN" };
const own: ScannedSeat = { ...free, id: pending.seat.id };
const seated: Reservation = { ...pending, status: "CHECKED_IN", checkedInAt: stamp("08:40") };

test.each<[string, ScannedSeat, Reservation[], string, string]>([
  ["a free seat", free, [], "09:00", "sitDown"],
  ["one's own, once check-in opens", own, [pending], "08:30", "useOwn"],
  ["one's own, hours early", own, [pending], "07:00", "sitDown"],
  ["one's own, in use", { ...own, status: "OCCUPIED" }, [seated], "10:00", "useOwn"],
  ["someone else's", { ...free, status: "OCCUPIED" }, [seated], "10:00", "report"],
  ["one whose holder is on a break", { ...free, status: "AWAY" }, [], "10:00", "lookElsewhere"],
  ["one that staff give out", { ...free, kind: "ASSIGNED" }, [], "10:00", "lookElsewhere"],
  ["a free seat, with another due", free, [pending], "09:05", "move"],
  ["a free seat, with another later", free, [pending], "07:00", "sitDown"],
  ["a walk-in seat, checked in elsewhere", walkIn, [seated], "08:45", "move"],
  ["a walk-in seat, with another due", walkIn, [pending], "09:05", "giveUpFirst"],
  ["a free seat, with another assigned", free, [{ ...seated, assigned: true }], "10:00", "giveUpFirst"],
])("scanning %s", (_name, seat, reservations, time, expected) => {
  expect(choiceAt(seat, reservations, at(time)).to).toBe(expected);
});
