import { expect, test } from "vitest";
import { laterEnds } from "./extension";

const hours = (...starts: number[]) => starts.map((start) => ({ start, end: start + 1 }));
const own = { start: 8, end: 10 };

test("later ends stop at the longest extension, a midday break or the next hold", () => {
  expect(laterEnds(10, 2, hours(9, 10, 11, 12), [own])).toEqual([11, 12]);
  expect(laterEnds(10, 9, hours(9, 10, 12, 13), [own])).toEqual([11]);
  expect(laterEnds(10, 9, hours(9, 10, 11, 12), [own, { start: 11.5, end: 13 }])).toEqual([11]);
});

test("there is none when the next hold adjoins, or the room closes", () => {
  expect(laterEnds(10, 9, hours(9, 10), [{ start: 8, end: 12 }])).toEqual([]);
  expect(laterEnds(10, 9, hours(9, 32), [own])).toEqual([]);
});

test("an end off the grid goes on to the grid", () => {
  expect(laterEnds(10.25, 2, hours(10, 11, 12), [])).toEqual([11, 12]);
});
