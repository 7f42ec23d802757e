import { arrows, nextInDirection, type Point } from "../../map/geometry";
import type { Action, Draft } from "../model/draft";
import { boxOf, centreOf, GRID, itemsOf, keysOf } from "../model/plan";

type Press = Pick<KeyboardEvent, "key" | "altKey" | "ctrlKey" | "metaKey" | "shiftKey">;

/** Selects the neighbour of what was selected last, or the first thing if nothing is. */
function step({ plan, selection }: Draft, direction: Point, adding: boolean): Action {
  const places = [...plan.seats, ...plan.fixtures].map((item) => ({
    ...centreOf(boxOf(item)),
    key: item.key,
  }));
  const last = [...selection].at(-1);
  const from = places.find(({ key }) => key === last);
  const next = from ? nextInDirection(places, from, direction) : places[0];
  if (!next) return { type: "select", keys: selection };
  const kept = adding ? [...selection].filter((key) => key !== next.key) : [];
  return { type: "select", keys: [...kept, next.key] };
}

/** What a key does while the plan has the focus. */
export function commandFor(
  { key, altKey, ctrlKey, metaKey, shiftKey }: Press,
  draft: Draft,
): Action | undefined {
  const direction = arrows[key];
  if (direction) {
    if (altKey || draft.selection.size === 0) return step(draft, direction, shiftKey);
    const distance = shiftKey ? 1 : GRID;
    return { type: "move", by: { x: direction.x * distance, y: direction.y * distance }, run: "arrows" };
  }
  switch (`${ctrlKey || metaKey ? "mod+" : ""}${key.toLowerCase()}`) {
    case "delete":
    case "backspace":
      return { type: "remove" };
    case "escape":
      return { type: "select", keys: [] };
    case "mod+a":
      return { type: "select", keys: keysOf(itemsOf(draft.plan)) };
    case "mod+d":
      return { type: "duplicate" };
  }
}
