import { changesTo, type Item, isSeat, type Plan } from "./plan";

/** Tells the same addition made twice, as when a save went through and its answer was lost. */
function likeness(item: Item) {
  const what = isSeat(item) ? item.label : [item.kind, item.width, item.height];
  return JSON.stringify([item.x, item.y, what]);
}

function mergeItems<T extends Item>(base: T[], mine: T[], theirs: T[]): T[] {
  const byKey = (items: T[]) => new Map(items.map((item) => [item.key, item]));
  const [was, kept] = [byKey(base), byKey(mine)];
  const arrived = new Set(theirs.filter(({ key }) => !was.has(key)).map(likeness));
  return [
    ...theirs.flatMap((item) => {
      const [before, edited] = [was.get(item.key), kept.get(item.key)];
      if (!before) return [item];
      return edited ? [{ ...item, ...changesTo(before, edited) }] : [];
    }),
    ...mine.filter((item) => !was.has(item.key) && !arrived.has(likeness(item))),
  ];
}

/**
 * Makes my changes to `base` again, on a plan that has moved on from it. What either side added stays and what
 * either removed goes. Where both changed one field of a seat, mine stands.
 */
export function merge(base: Plan, mine: Plan, theirs: Plan): Plan {
  if (mine === base) return theirs;
  return {
    seats: mergeItems(base.seats, mine.seats, theirs.seats),
    fixtures: mergeItems(base.fixtures, mine.fixtures, theirs.fixtures),
  };
}
