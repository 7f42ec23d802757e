import type { Box, Point } from "../../map/geometry";
import type { Action, Draft } from "./draft";
import { type Handle, handleAt, itemAt, itemsIn, resized } from "./picking";
import { type DrawingTool, drawPiece, type Settings, type Stroke, type Tool } from "./pieces";
import { boxBetween, type Fixture, type Item, isSeat, keysOf, moved, partOf, snap, tidy } from "./plan";

/** What a press has taken hold of. */
type Grip =
  | { on: "floor" }
  | { on: "item"; item: Item }
  | { on: "handle"; fixture: Fixture; handle: Handle }
  | { on: "tool"; tool: DrawingTool }
  | { on: "image"; box: Box; handle: Handle | undefined };

/** `adding` is the Shift key. */
export type Gesture = Stroke & { grip: Grip; adding: boolean };

/** The fixture that has handles: one that is selected alone. */
function resizable({ plan, selection }: Draft): Fixture | undefined {
  return selection.size === 1 ? partOf(plan, selection).fixtures[0] : undefined;
}

export function gripAt(
  draft: Draft,
  tool: Tool,
  image: Box | undefined,
  point: Point,
  slack: number,
): Grip | undefined {
  if (tool === "pan") return undefined;
  if (tool === "image") return image && { on: "image", box: image, handle: handleAt(image, point, slack) };
  if (tool !== "select") return { on: "tool", tool };
  const fixture = resizable(draft);
  const handle = fixture && handleAt(fixture, point, slack);
  if (handle) return { on: "handle", fixture, handle };
  const item = itemAt(draft.plan, point, slack);
  return item ? { on: "item", item } : { on: "floor" };
}

/** What a drag of this item carries: the selection if it is part of it. */
export function carried({ selection }: Draft, item: Item, adding: boolean): ReadonlySet<string> {
  return selection.has(item.key) ? selection : new Set([...(adding ? selection : []), item.key]);
}

/** A seat lands on the grid. A fixture goes by whole steps, since it may be set off the grid to meet another. */
export function shiftOf(item: Item, { from, to = from, step }: Stroke): Point {
  const along = (axis: keyof Point) => {
    const origin = isSeat(item) ? item[axis] : 0;
    return tidy(snap(origin + to[axis] - from[axis], step) - origin);
  };
  return { x: along("x"), y: along("y") };
}

/** Where a drag leaves the floor image, which keeps its shape and snaps to nothing. */
export function draggedImage(box: Box, handle: Handle | undefined, { from, to = from }: Stroke): Box {
  if (!handle) return moved(box, { x: to.x - from.x, y: to.y - from.y });
  const width = tidy(Math.max(1, box.width + handle.x * (to.x - from.x)));
  const height = (width * box.height) / box.width;
  const by = { x: handle.x < 0 ? box.width - width : 0, y: handle.y < 0 ? box.height - height : 0 };
  return { ...moved(box, by), width, height };
}

/** What a finished gesture does to the draft. */
export function actionsOf(gesture: Gesture, draft: Draft, settings: Settings): Action[] {
  const { grip, from, to, step, adding } = gesture;
  const kept = adding ? [...draft.selection] : [];
  switch (grip.on) {
    case "floor":
      return [
        { type: "select", keys: [...kept, ...keysOf(to ? itemsIn(draft.plan, boxBetween(from, to)) : [])] },
      ];
    case "item": {
      const { key } = grip.item;
      if (!to)
        return [
          {
            type: "select",
            keys: kept.includes(key) ? kept.filter((other) => other !== key) : [...kept, key],
          },
        ];
      const by = shiftOf(grip.item, gesture);
      const select: Action = { type: "select", keys: carried(draft, grip.item, adding) };
      return by.x === 0 && by.y === 0 ? [select] : [select, { type: "move", by }];
    }
    case "handle":
      return to ? [{ type: "changeFixtures", change: resized(grip.fixture, grip.handle, to, step) }] : [];
    case "tool":
      return [{ type: "add", piece: drawPiece(grip.tool, gesture, settings, draft.plan.seats) }];
    case "image":
      return [];
  }
}
