import type { Box, Point } from "../../map/geometry";
import { inOrder, labelAt, type Numbering, nextNumber } from "./numbering";
import { boxBetween, type FixtureKind, GRID, MAX_SEATS, type Plan, type Seat, snap, tidy } from "./plan";

export type SeatingTool = "rows" | "tables";
export type DrawingTool = SeatingTool | FixtureKind;
export type Tool = "select" | "pan" | "image" | DrawingTool;

export const isSeating = (tool: Tool): tool is SeatingTool => tool === "rows" || tool === "tables";

type Count = { rows: number; columns: number };

/** How the drawing tools are set. */
export type Settings = Record<SeatingTool, Count> & {
  perSide: number;
  /** Without a start, the numbers go on from the highest with that prefix. */
  numbering: Omit<Numbering, "start"> & { start?: number };
  words: string;
};

export const defaultSettings = (words: string): Settings => ({
  rows: { rows: 3, columns: 6 },
  tables: { rows: 1, columns: 1 },
  perSide: 3,
  numbering: { prefix: "A", digits: 2, order: "rows" },
  words,
});

/** Where a tool is used. Without an end it makes a piece of the size that is set, or of the usual one. */
export type Stroke = { from: Point; to?: Point; step: number };

const THICKNESS = 0.25;
const usualSizes: Record<FixtureKind, Point> = {
  TABLE: { x: 3, y: 1 },
  WALL: { x: 6, y: 0 },
  WINDOW: { x: 3, y: 0 },
  DOOR: { x: 2, y: 0 },
  SHELF: { x: 4, y: 0.75 },
  LABEL: { x: 4, y: 1 },
};

const range = (length: number) => Array.from({ length }, (_, index) => index);
const snapped = ({ x, y }: Point, step: number) => ({ x: snap(x, step), y: snap(y, step) });

function fixtureBox(kind: FixtureKind, stroke: Stroke): Box {
  const usual = usualSizes[kind];
  const from = snapped(stroke.from, stroke.step);
  const box = boxBetween(
    from,
    snapped(stroke.to ?? { x: from.x + usual.x, y: from.y + usual.y }, stroke.step),
  );
  if (usual.y > 0) return { ...box, width: Math.max(box.width, GRID), height: Math.max(box.height, GRID) };
  // A line reaches past its end by its own thickness, so that corners close.
  return box.width >= box.height
    ? { x: box.x, y: from.y, width: tidy(box.width + THICKNESS), height: THICKNESS }
    : { x: from.x, y: box.y, width: THICKNESS, height: tidy(box.height + THICKNESS) };
}

/** A seat by itself, or a table with seats on both sides and an aisle around it. */
function unitOf(tool: SeatingTool, perSide: number) {
  if (tool === "rows") return { pitch: { x: 1, y: 1 }, reach: { x: 0, y: 0 }, seats: [{ x: 0, y: 0 }] };
  const seats = [0, 2].flatMap((y) => range(perSide).map((x) => ({ x, y })));
  return { pitch: { x: perSide + 1, y: 4 }, reach: { x: perSide - 1, y: 2 }, seats };
}

function seating(tool: SeatingTool, stroke: Stroke, settings: Settings, existing: Seat[]): Plan {
  const { pitch, reach, seats } = unitOf(tool, settings.perSide);
  const from = snapped(stroke.from, 2 * stroke.step);
  const room = Math.floor(Math.max(0, MAX_SEATS - existing.length) / seats.length);

  /** The first seat of each unit along one axis, growing from the stroke's start towards its end. */
  function starts(axis: keyof Point, set: number, most: number) {
    const length = stroke.to ? stroke.to[axis] - from[axis] : 0;
    const covered = Math.max(1, Math.round((Math.abs(length) - reach[axis]) / pitch[axis]) + 1);
    return range(Math.min(stroke.to ? covered : set, most)).map((index) =>
      tidy(length < 0 ? from[axis] - reach[axis] - index * pitch[axis] : from[axis] + index * pitch[axis]),
    );
  }
  const xs = starts("x", settings[tool].columns, room);
  const ys = starts("y", settings[tool].rows, xs.length && Math.floor(room / xs.length));

  const { prefix, order, start = nextNumber(existing, prefix) } = settings.numbering;
  const units = inOrder(
    ys.flatMap((y) => xs.map((x) => ({ x, y }))),
    order,
  );
  const around = inOrder(seats, order);
  return {
    seats: units
      .flatMap((unit) => around.map(({ x, y }) => ({ x: tidy(unit.x + x), y: tidy(unit.y + y) })))
      .map((point, index) => ({
        ...point,
        key: `seat-${index}`,
        label: labelAt({ ...settings.numbering, start }, index),
        kind: "RESERVABLE",
        area: "",
        features: [],
        eligibility: "",
      })),
    fixtures: (tool === "tables" ? units : []).map(({ x, y }, index) => ({
      key: `table-${index}`,
      kind: "TABLE",
      x: tidy(x - 0.5),
      y: tidy(y + 0.5),
      width: settings.perSide,
      height: 1,
      text: null,
    })),
  };
}

/** What one stroke of a tool adds. It never takes a room past its limit of seats. */
export function drawPiece(tool: DrawingTool, stroke: Stroke, settings: Settings, existing: Seat[]): Plan {
  if (isSeating(tool)) return seating(tool, stroke, settings, existing);
  const text = tool === "LABEL" ? settings.words : null;
  return { seats: [], fixtures: [{ key: "fixture", kind: tool, ...fixtureBox(tool, stroke), text }] };
}
