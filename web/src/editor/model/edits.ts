import type { Point } from "../../map/geometry";
import { continueSeries, inOrder, labelAt, type Numbering } from "./numbering";
import {
  centreOf,
  extentOf,
  type Fixture,
  GRID,
  type Item,
  moved,
  type Plan,
  partOf,
  type Seat,
  type Selection,
  snap,
  tidy,
} from "./plan";

/** A change to whatever is selected. */
export type Edit =
  | { type: "move"; by: Point }
  | { type: "turn" }
  | { type: "remove" }
  | { type: "number"; numbering: Numbering }
  | { type: "changeSeats"; change: Partial<Omit<Seat, "key" | "id">> }
  | { type: "feature"; name: string; offered: boolean }
  | { type: "changeFixtures"; change: Partial<Omit<Fixture, "key">> };

/** Items that an edit leaves alone stay the same objects, so that they are not drawn again. */
export function applyEdit(plan: Plan, selection: Selection, edit: Edit): Plan {
  const each = <T extends Item>(items: T[], change: (item: T) => T) =>
    items.some(({ key }) => selection.has(key))
      ? items.map((item) => (selection.has(item.key) ? change(item) : item))
      : items;
  const seats = (change: (seat: Seat) => Seat) => ({ ...plan, seats: each(plan.seats, change) });

  switch (edit.type) {
    case "move": {
      const move = <T extends Item>(item: T) => moved(item, edit.by);
      return { seats: each(plan.seats, move), fixtures: each(plan.fixtures, move) };
    }
    case "turn": {
      const turn = quarterTurn(partOf(plan, selection));
      return {
        seats: each(plan.seats, (seat) => ({ ...seat, ...turn(seat) })),
        fixtures: each(plan.fixtures, (box) => {
          const { x, y, width, height } = box;
          return { ...box, ...turn({ x, y: y + height }), width: height, height: width };
        }),
      };
    }
    case "remove": {
      const stays = ({ key }: Item) => !selection.has(key);
      return { seats: plan.seats.filter(stays), fixtures: plan.fixtures.filter(stays) };
    }
    case "number": {
      const ordered = inOrder(partOf(plan, selection).seats, edit.numbering.order);
      const labels = new Map(ordered.map((seat, index) => [seat, labelAt(edit.numbering, index)]));
      return seats((seat) => ({ ...seat, label: labels.get(seat) ?? seat.label }));
    }
    case "changeSeats":
      return seats((seat) => ({ ...seat, ...edit.change }));
    case "feature":
      return seats((seat) => {
        if (seat.features.includes(edit.name) === edit.offered) return seat;
        const others = seat.features.filter((name) => name !== edit.name);
        return { ...seat, features: edit.offered ? [...others, edit.name] : others };
      });
    case "changeFixtures":
      return { ...plan, fixtures: each(plan.fixtures, (fixture) => ({ ...fixture, ...edit.change })) };
  }
}

/** Turns points clockwise about the grid point nearest to the middle of a part. */
function quarterTurn(part: Plan) {
  const middle = centreOf(extentOf(part));
  const pivot = { x: snap(middle.x, GRID), y: snap(middle.y, GRID) };
  return ({ x, y }: Point) => ({ x: tidy(pivot.x - (y - pivot.y)), y: tidy(pivot.y + (x - pivot.x)) });
}

/** A copy of the selection, an aisle to its right, with labels that go on from the originals'. */
export function copyOf(plan: Plan, selection: Selection): Plan {
  const part = partOf(plan, selection);
  const by = { x: Math.ceil(extentOf(part).width) + 1, y: 0 };
  const seats = part.seats.map(({ id: _, ...seat }) => moved(seat, by));
  return { seats: continueSeries(seats, plan.seats), fixtures: part.fixtures.map((box) => moved(box, by)) };
}
