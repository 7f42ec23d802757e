import { expect, test } from "vitest";
import { flawsOf } from "./flaws";
import { inOrder, type Order } from "./numbering";
import { type DrawingTool, drawPiece } from "./pieces";
import { GRID, MAX_SEATS } from "./plan";
import { hall, labels, seat, settings } from "./sample";

const draw = (tool: DrawingTool, x: number, y: number, existing = hall.seats) =>
  drawPiece(tool, { from: { x: 0.1, y: -0.1 }, to: { x, y }, step: GRID }, settings, existing);

test("a stroke fills its box with seats, whichever way it goes, and their numbers go on", () => {
  expect(draw("rows", -2, -1).seats.map(({ label, x, y }) => `${label} ${x},${y}`)).toEqual([
    "A04 -2,-1",
    "A05 -1,-1",
    "A06 0,-1",
    "A07 -2,0",
    "A08 -1,0",
    "A09 0,0",
  ]);
});

test("tables have seats on both sides, and are numbered one after another", () => {
  const { seats, fixtures } = draw("tables", 6, 2, []);
  expect(fixtures).toMatchObject([{ x: -0.5, y: 0.5, width: 3, height: 1 }, { x: 3.5 }]);
  expect(seats.map(({ x }) => x)).toEqual([0, 1, 2, 0, 1, 2, 4, 5, 6, 4, 5, 6]);
  expect(flawsOf(seats)).toEqual([]);
});

test("a tap lays out the size that is set", () => {
  const numbering = { prefix: "", start: 7, digits: 3, order: "columns" } as const;
  const set = { ...settings, rows: { rows: 2, columns: 2 }, numbering };
  const piece = drawPiece("rows", { from: { x: 0, y: 0 }, step: GRID }, set, []);
  expect(labels(piece)).toEqual(["007", "008", "009", "010"]);
  expect(piece.seats[1]).toMatchObject({ x: 0, y: 1 });
});

test("no stroke takes a room past its limit", () => {
  const full = draw("rows", 99, 9_999, []).seats;
  expect(full).toHaveLength(MAX_SEATS);
  expect(draw("tables", 9_999, 9_999).seats.length).toBeLessThanOrEqual(MAX_SEATS - hall.seats.length);
  expect(draw("tables", 9, 9, full)).toEqual({ seats: [], fixtures: [] });
});

test("a wall is straight, and nothing is without a size", () => {
  expect(draw("WALL", 0.6, -4).fixtures).toMatchObject([{ x: 0, y: -4, width: 0.25, height: 4.25 }]);
  expect(draw("LABEL", 3, 0).fixtures).toMatchObject([{ width: 3, height: GRID, text: "Quiet" }]);
});

test("each order reads rows that are a little askew", () => {
  const seats = [seat("d", 1, 1), seat("a", 0, 0.2), seat("c", 0.1, 1.1), seat("b", 1, 0)];
  const read = (order: Order) => labels({ seats: inOrder(seats, order), fixtures: [] }).join("");
  expect([read("rows"), read("rowsBackwards"), read("snake"), read("columns")]).toEqual([
    "abcd",
    "badc",
    "abdc",
    "acbd",
  ]);
});
