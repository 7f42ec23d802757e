import type { graphql } from "../../api/graphql";
import type { Box, Point } from "../../map/geometry";
import type { Fixture as DrawnFixture } from "../../room/room";

export type SeatKind = ReturnType<typeof graphql.scalar<"SeatKind">>;
export type FixtureKind = DrawnFixture["kind"];

/** A key names an item for as long as it is edited. A seat that the server knows has an id too. */
export type Seat = Point & {
  key: string;
  id?: string;
  label: string;
  kind: SeatKind;
  area: string;
  features: string[];
  eligibility: string;
};
export type Fixture = DrawnFixture & { key: string };
export type Item = Seat | Fixture;
export type Plan = { seats: Seat[]; fixtures: Fixture[] };
export type Selection = ReadonlySet<string>;

export const MAX_SEATS = 5_000;
export const MAX_TEXT = 100;
export const MAX_COORDINATE = 10_000;
/** What things snap to, where neighbouring seats are 1 apart. */
export const GRID = 0.25;

export const isSeat = (item: Item): item is Seat => "label" in item;

export const itemsOf = ({ seats, fixtures }: Plan): Item[] => [...fixtures, ...seats];

export const keysOf = (items: Item[]) => items.map(({ key }) => key);

export function partOf({ seats, fixtures }: Plan, selection: Selection): Plan {
  const chosen = ({ key }: Item) => selection.has(key);
  return { seats: seats.filter(chosen), fixtures: fixtures.filter(chosen) };
}

/** Compares the values of fields, which may be lists. */
const same = (a: unknown, b: unknown) => a === b || JSON.stringify(a) === JSON.stringify(b);

/** The fields in which an item differs from what it was. */
export function changesTo<T extends Item>(was: T, now: T): Partial<T> {
  const changed = Object.entries(now).filter(([field, value]) => !same(value, was[field as keyof T]));
  return Object.fromEntries(changed) as Partial<T>;
}

/** Drops the dust that sums of fractions leave. */
export const tidy = (value: number) => Math.round(value * 1000) / 1000 + 0;

export const snap = (value: number, step: number) => tidy(Math.round(value / step) * step);

export function moved<P extends Point>(point: P, by: Point): P {
  return { ...point, x: tidy(point.x + by.x), y: tidy(point.y + by.y) };
}

export function boxOf(item: Item): Box {
  return isSeat(item) ? { x: item.x - 0.5, y: item.y - 0.5, width: 1, height: 1 } : item;
}

export const centreOf = ({ x, y, width, height }: Box): Point => ({ x: x + width / 2, y: y + height / 2 });

export function boxBetween(a: Point, b: Point): Box {
  const [width, height] = [tidy(Math.abs(a.x - b.x)), tidy(Math.abs(a.y - b.y))];
  return { x: Math.min(a.x, b.x), y: Math.min(a.y, b.y), width, height };
}

/** The tight box around some boxes, or a point at the origin for none. */
function boxAround(boxes: Box[]): Box {
  if (boxes.length === 0) return { x: 0, y: 0, width: 0, height: 0 };
  const xs = boxes.flatMap(({ x, width }) => [x, x + width]);
  const ys = boxes.flatMap(({ y, height }) => [y, y + height]);
  return boxBetween({ x: Math.min(...xs), y: Math.min(...ys) }, { x: Math.max(...xs), y: Math.max(...ys) });
}

export const extentOf = (plan: Plan) => boxAround(itemsOf(plan).map(boxOf));

export function contains(box: Box, { x, y }: Point, slack = 0) {
  const centre = centreOf(box);
  return Math.abs(x - centre.x) <= box.width / 2 + slack && Math.abs(y - centre.y) <= box.height / 2 + slack;
}

/** The position of a part of a plan: the least of its items' own. */
export function cornerOf(part: Plan): Point {
  const { x, y } = boxAround(itemsOf(part).map((item) => ({ x: item.x, y: item.y, width: 0, height: 0 })));
  return { x, y };
}
