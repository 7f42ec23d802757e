import { expect, test } from "vitest";
import type { Point } from "../../map/geometry";
import { type Draft, isUnsaved, reduce } from "./draft";
import { actionsOf, draggedImage, gripAt } from "./gesture";
import { GRID } from "./plan";
import { after, select, settings } from "./sample";

const at = (x: number, y: number) => ({ x, y });

function press(draft: Draft, from: Point, to?: Point, adding = false) {
  const grip = gripAt(draft, "select", undefined, from, 0.2);
  return (grip ? actionsOf({ grip, from, to, step: GRID, adding }, draft, settings) : []).reduce(
    reduce,
    draft,
  );
}

test("a click selects, Shift adds or takes away, and the bare floor clears", () => {
  const two = press(press(after(), at(0, 0)), at(1, 0), undefined, true);
  expect([...two.selection]).toEqual(["id-A1", "id-A2"]);
  expect([...press(two, at(0, 0), undefined, true).selection]).toEqual(["id-A2"]);
  expect([...press(two, at(0, -0.9)).selection]).toEqual(["wall"]);
  expect(press(two, at(9, 9)).selection.size).toBe(0);
});

test("a marquee spares a wall that it only crosses", () => {
  expect([...press(after(), at(3, 2), at(0.7, -3)).selection]).toEqual(["id-A2", "id-A3"]);
  expect(press(after(), at(9, 2), at(-2, -3)).selection.size).toBe(4);
});

test("a drag carries the selection, and snaps", () => {
  const { plan } = press(after(select("A1", "A2")), at(1.2, 0.1), at(1.3, 2.4));
  expect(plan.seats).toMatchObject([at(0, 2.25), at(1, 2.25), at(2, 0)]);
  expect(isUnsaved(press(after(), at(1, 0), at(1.1, 0)))).toBe(false);
});

test("a handle moves one end of a wall, and never past the other", () => {
  const chosen = press(after(), at(2, -1.1));
  expect(press(chosen, at(-1, -1.1), at(1.1, 5)).plan.fixtures).toMatchObject([
    { x: 1, y: -1.25, width: 4, height: 0.25 },
  ]);
  expect(press(chosen, at(5, -1.1), at(-9, 0)).plan.fixtures).toMatchObject([{ x: -1, width: GRID }]);
});

test("an image is scaled about its opposite corner, and keeps its shape", () => {
  const stroke = { from: at(0, 0), to: at(-10, 3), step: GRID };
  expect(draggedImage({ x: 0, y: 0, width: 10, height: 5 }, at(-1, -1), stroke)).toEqual({
    x: -10,
    y: -5,
    width: 20,
    height: 10,
  });
});
