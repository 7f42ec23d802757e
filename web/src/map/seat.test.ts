import { describe, expect, test } from "vitest";
import type { Closure } from "../closure/closure";
import { seatDay } from "../seat/seatDay";
import { freePart, lookOf } from "./availability";
import { nextInDirection } from "./geometry";
import { applyChanges, type Seat } from "./seat";

function seat(overrides: Partial<Seat>): Seat {
  const plain = { id: "1", label: "1", x: 0, y: 0, area: null, features: [], busy: [] };
  return { ...plain, kind: "RESERVABLE", status: "FREE", ...overrides };
}

function wish(isNow: boolean) {
  const slots = [10, 11, 12, 13].map((start) => ({ start, end: start + 1 }));
  return { period: { start: 10, end: 14, slots, isNow }, isNow, minLength: 2, closures: [] };
}

describe("lookOf", () => {
  test.each<[string, Partial<Seat>, boolean, string]>([
    ["a hold that only touches the period", { busy: [{ start: 14, end: 16 }] }, true, "free"],
    ["a hold that leaves enough", { busy: [{ start: 12, end: 16 }] }, true, "partlyFree"],
    ["a hold that leaves too little", { busy: [{ start: 11, end: 13 }] }, false, "reserved"],
    ["a break, asked about now", { status: "AWAY" }, true, "away"],
    ["a break, asked about later", { status: "AWAY" }, false, "free"],
    ["a closure, asked about now", { status: "OUT_OF_SERVICE" }, true, "outOfService"],
    [
      "a closure that is over by then",
      { status: "OUT_OF_SERVICE", busy: [{ start: 0, end: 9 }] },
      false,
      "free",
    ],
    ["a free walk-in seat", { kind: "WALK_IN" }, true, "walkIn"],
    ["a seat that staff assign", { kind: "ASSIGNED" }, false, "unavailable"],
  ])("%s", (_, overrides, isNow, look) => {
    expect(lookOf(seat(overrides), wish(isNow))).toBe(look);
  });
});

describe("a closure still to come", () => {
  const closure = { id: "c", reason: "Drill", start: 12, end: 16 };
  const all = { ...closure, start: 9 };

  test.each<[string, Closure, string]>([
    ["of the room", all, "closed"],
    ["of this seat", { ...all, seatIds: new Set(["1"]) }, "outOfService"],
    ["of another seat, while this one is held", { ...all, seatIds: new Set(["2"]) }, "reserved"],
    ["that leaves enough time", closure, "partlyFree"],
  ])("%s", (_, closed, look) => {
    expect(lookOf(seat({ busy: [closed] }), { ...wish(false), closures: [closed] })).toBe(look);
  });

  test("is told apart from the reservation that it adjoins", () => {
    const asked = { ...wish(false), closures: [closure] };
    const day = seatDay(seat({ busy: [{ start: 10, end: 16 }] }), asked.period.slots, asked, 0);
    expect(day).toMatchObject({ taken: [{ start: 10, end: 12 }], closed: [closure] });
  });
});

test("the free part keeps to whole slots", () => {
  expect(freePart(seat({ busy: [{ start: 9, end: 11.2 }] }), wish(true))).toEqual({ start: 12, end: 14 });
});

test("changes replace, add and retire seats, and leave the rest untouched", () => {
  const [kept, taken, added] = [seat({ id: "a" }), seat({ id: "b", status: "RESERVED" }), seat({ id: "d" })];
  const seats = applyChanges(
    [kept, seat({ id: "b" }), seat({ id: "c" })],
    [added, taken, seat({ id: "c", status: "RETIRED" })],
  );

  expect(seats).toEqual([kept, taken, added]);
  expect(seats[0]).toBe(kept);
});

test("arrow keys keep to a row across an aisle, and stop at its end", () => {
  const [from, diagonal, acrossAisle] = [
    { x: 0, y: 0 },
    { x: 1, y: 1 },
    { x: 3, y: 0 },
  ];
  const points = [from, diagonal, acrossAisle];

  expect(nextInDirection(points, from, { x: 1, y: 0 })).toBe(acrossAisle);
  expect(nextInDirection(points, from, { x: -1, y: 0 })).toBeUndefined();
});
