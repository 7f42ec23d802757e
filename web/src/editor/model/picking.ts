import type { Box, Point } from "../../map/geometry";
import { boxOf, centreOf, contains, type Item, type Plan, snap, tidy } from "./plan";

/** The topmost item at a point, or else one within `slack` of it: a wall is thinner than a finger. */
export function itemAt({ seats, fixtures }: Plan, point: Point, slack: number): Item | undefined {
  const within = (reach: number) => (item: Item) => contains(boxOf(item), point, reach);
  return seats.findLast(within(0)) ?? fixtures.findLast(within(0)) ?? fixtures.findLast(within(slack));
}

/** A marquee takes a seat by its middle, and a fixture only whole, so that it spares the walls that it crosses. */
export function itemsIn({ seats, fixtures }: Plan, marquee: Box): Item[] {
  const whole = (box: Box) =>
    contains(marquee, box) && contains(marquee, { x: box.x + box.width, y: box.y + box.height });
  return [...fixtures.filter(whole), ...seats.filter((seat) => contains(marquee, seat))];
}

/** A handle is a direction from a box's middle: -1, 0 or 1 on each axis. */
export type Handle = Point;

const THIN = 0.5;

/** A line is held by its ends, and anything else by its corners. */
export function handlesOf({ width, height }: Box): Handle[] {
  const ends = [-1, 1];
  if (Math.min(width, height) >= THIN) return ends.flatMap((x) => ends.map((y) => ({ x, y })));
  return ends.map((end) => (width >= height ? { x: end, y: 0 } : { x: 0, y: end }));
}

export function handlePoint(box: Box, handle: Handle): Point {
  const { x, y } = centreOf(box);
  return { x: x + (handle.x * box.width) / 2, y: y + (handle.y * box.height) / 2 };
}

export function handleAt(box: Box, point: Point, slack: number): Handle | undefined {
  // However small the box is on the screen, its middle is left to move it by.
  const reach = Math.min(slack, Math.max(box.width, box.height) / 3);
  return handlesOf(box).find((handle) =>
    contains({ ...handlePoint(box, handle), width: 0, height: 0 }, point, reach),
  );
}

/** Drags a handle to a point. The opposite side stays, and the box keeps some size. */
export function resized(box: Box, handle: Handle, to: Point, step: number): Box {
  function stretch(start: number, length: number, side: number, target: number): [number, number] {
    if (side === 0) return [start, length];
    const fixed = side > 0 ? start : start + length;
    const next = tidy(Math.max(step, side * (snap(target, step) - fixed)));
    return [side > 0 ? start : tidy(fixed - next), next];
  }
  const [x, width] = stretch(box.x, box.width, handle.x, to.x);
  const [y, height] = stretch(box.y, box.height, handle.y, to.y);
  return { x, y, width, height };
}
