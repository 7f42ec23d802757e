export type Point = { x: number; y: number };
export type Box = Point & { width: number; height: number };

/** The pixels between neighbouring seats at natural size: a comfortable target for a finger. */
export const UNIT = 44;

const MARGIN = 0.6;

/** The box around everything on a plan, in the plan's units. */
export function planBounds(seats: Point[], fixtures: Box[]): Box {
  const boxes = [...fixtures, ...seats.map(({ x, y }) => ({ x: x - 0.5, y: y - 0.5, width: 1, height: 1 }))];
  const x = Math.min(...boxes.map((box) => box.x)) - MARGIN;
  const y = Math.min(...boxes.map((box) => box.y)) - MARGIN;
  return {
    x,
    y,
    width: Math.max(...boxes.map((box) => box.x + box.width)) + MARGIN - x,
    height: Math.max(...boxes.map((box) => box.y + box.height)) + MARGIN - y,
  };
}

/** Places a box on the drawn plan. */
export function toPixels({ x, y, width, height }: Box) {
  return { left: x * UNIT, top: y * UNIT, width: width * UNIT, height: height * UNIT };
}

/** The direction of each arrow key. */
export const arrows: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** The nearest point in a direction. Straying sideways costs more, so that arrow keys keep to a row. */
export function nextInDirection<P extends Point>(points: P[], from: Point, direction: Point): P | undefined {
  let best: { point: P; cost: number } | undefined;
  for (const point of points) {
    const [dx, dy] = [point.x - from.x, point.y - from.y];
    const ahead = dx * direction.x + dy * direction.y;
    const cost = ahead + 4 * Math.abs(dx * direction.y - dy * direction.x);
    if (ahead > 0.25 && (!best || cost < best.cost)) best = { point, cost };
  }
  return best?.point;
}
