import { expect, test } from "vitest";
import { type Action, isUnsaved, reduce } from "./draft";
import { flawsOf } from "./flaws";
import { itemsOf, keysOf } from "./plan";
import { after, hall, labels, seat, select, wall } from "./sample";

const right: Action = { type: "move", by: { x: 0.1, y: 0 } };
const undo: Action = { type: "undo" };
const redo: Action = { type: "redo" };
const all: Action = { type: "select", keys: keysOf(itemsOf(hall)) };
const rename = (label: string): Action => ({ type: "changeSeats", change: { label }, run: "label" });

test("every edit is undone and redone exactly, with its selection", () => {
  const edits: Action[] = [
    right,
    { type: "turn" },
    { type: "remove" },
    { type: "duplicate" },
    { type: "add", piece: hall },
    { type: "number", numbering: { prefix: "B", start: 9, digits: 2, order: "snake" } },
    { type: "feature", name: "power", offered: true },
    { type: "changeSeats", change: { kind: "WALK_IN" } },
    { type: "changeFixtures", change: { width: 2 } },
  ];
  for (const edit of edits) {
    const [edited, undone] = [after(all, edit), after(all, edit, undo)];
    expect(edited.plan).not.toEqual(hall);
    expect([isUnsaved(edited), isUnsaved(undone)]).toEqual([true, false]);
    expect(undone.selection).toEqual(after(all).selection);
    expect(reduce(undone, redo)).toMatchObject({ plan: edited.plan, selection: edited.selection });
  }
});

test("a word is one step, until something else is selected", () => {
  const typed = [select("A1"), rename("B"), rename("B7"), select("A2"), rename("C")];
  expect(labels(after(...typed, undo).plan)).toEqual(["B7", "A2", "A3"]);
  expect(after(...typed, undo, undo).plan).toBe(hall);
});

test("a new edit ends what could be redone, and one with nothing selected is no edit", () => {
  expect(after(all, right, undo, { type: "turn" }).future).toEqual([]);
  expect(isUnsaved(after(right, { type: "remove" }, { type: "duplicate" }, undo, redo))).toBe(false);
});

test("an edit leaves the other items the very same, and gathers no rounding errors", () => {
  const { plan } = after(select("A1"), right, right, right);
  expect(plan.seats[0]?.x).toBe(0.3);
  expect(plan.seats[1]).toBe(hall.seats[1]);
  expect(plan.fixtures).toBe(hall.fixtures);
});

test("renumbering keeps identities, and a copy has none", () => {
  const numbering = { prefix: "B", start: 9, digits: 2, order: "rowsBackwards" } as const;
  const { plan } = after(all, { type: "number", numbering }, select("A1", "A2"), { type: "duplicate" });
  expect(plan.seats.map(({ id, label, x }) => [id, label, x])).toEqual([
    ["id-A1", "B11", 0],
    ["id-A2", "B10", 1],
    ["id-A3", "B09", 2],
    [undefined, "B12", 3],
    [undefined, "B13", 4],
  ]);
});

test("a turn stands a row on end", () => {
  const { plan } = after(all, { type: "turn" });
  expect(plan.seats.map(({ x, y }) => [x, y])).toEqual([
    [1.75, -2.25],
    [1.75, -1.25],
    [1.75, -0.25],
  ]);
  expect(plan.fixtures[0]).toMatchObject({ x: 2.75, y: -3.25, width: 0.25, height: 6 });
});

test("a feature is given without taking another", () => {
  const give = (name: string): Action => ({ type: "feature", name, offered: true });
  const { plan } = after(select("A1"), give("window"), all, give("power"), give("power"));
  expect(plan.seats.map(({ features }) => features)).toEqual([["window", "power"], ["power"], ["power"]]);
});

test("flaws name the seats that the server would refuse", () => {
  const flaws = flawsOf([seat("A", 0), seat("A ", 1), seat(" ", 2), seat("B", 2), seat("C", 3)]);
  expect(flaws.map(({ kind, seats }) => [kind, seats.map(({ x }) => x)])).toEqual([
    ["unlabelled", [2]],
    ["sameLabel", [0, 1]],
    ["samePlace", [2, 2]],
  ]);
});

test("a draft takes in what others changed, and keeps its own changes", () => {
  const mine = after(select("A1"), rename("Z"), select("A3"), { type: "duplicate" }, select("A3"), {
    type: "remove",
  });
  const theirs = { seats: [{ ...seat("A1", 0), area: "Quiet" }, seat("A3", 2), seat("N", 9)], fixtures: [] };
  const merged = reduce(mine, { type: "rebase", stored: { plan: theirs, version: "2" }, since: hall });
  expect(labels(merged.plan)).toEqual(["Z", "N", "A4"]);
  expect(merged.plan.seats[0]).toMatchObject({ id: "id-A1", area: "Quiet" });
  expect(merged).toMatchObject({ stored: { version: "2" }, plan: { fixtures: [] }, past: [] });
});

test("a save leaves nothing unsaved, and one whose answer was lost adds nothing twice", () => {
  const mine = after(all, { type: "duplicate" });
  const plan = {
    seats: mine.plan.seats.map(({ label, x }) => seat(label, x)),
    fixtures: [wall, { ...wall, key: "second", x: 6 }],
  };
  const stored = { plan, version: "2" };
  expect(isUnsaved(reduce(mine, { type: "rebase", stored, since: mine.plan }))).toBe(false);
  expect(reduce(mine, { type: "rebase", stored, since: hall }).plan).toEqual(plan);
});
