import { applyEdit, copyOf, type Edit } from "./edits";
import { merge } from "./merge";
import { type Item, itemsOf, keysOf, type Plan, type Selection } from "./plan";

/** A plan as the server has it. */
export type Stored = { plan: Plan; version: string | null };

type Moment = { plan: Plan; selection: Selection };

export type Draft = Moment & {
  stored: Stored;
  past: Moment[];
  future: Moment[];
  /** Counts additions, to give their items keys. */
  added: number;
  /** The run that the last edit belongs to. */
  run?: string;
};

export type Action =
  /** Edits of one run, such as the letters of a word, are undone together. */
  | (Edit & { run?: string })
  | { type: "add"; piece: Plan }
  | { type: "duplicate" }
  | { type: "select"; keys: Iterable<string> }
  | { type: "undo" }
  | { type: "redo" }
  /** Goes on from a newer stored plan, with whatever has been changed since `since`. */
  | { type: "rebase"; stored: Stored; since: Plan };

const UNDO_STEPS = 200;

export function openDraft(stored: Stored): Draft {
  return { stored, plan: stored.plan, selection: new Set(), past: [], future: [], added: 0 };
}

export const isUnsaved = ({ plan, stored }: Draft) => plan !== stored.plan;

function advance(draft: Draft, next: Moment, run?: string): Draft {
  const { plan, selection, past } = draft;
  const continues = run !== undefined && run === draft.run;
  return {
    ...draft,
    ...next,
    run,
    future: [],
    past: continues ? past : [...past, { plan, selection }].slice(-UNDO_STEPS),
  };
}

function add(draft: Draft, piece: Plan): Draft {
  if (itemsOf(piece).length === 0) return draft;
  const added = draft.added + 1;
  const keyed = <T extends Item>(items: T[], sort: string) =>
    items.map((item, index) => ({ ...item, key: `new-${sort}-${added}-${index}` }));
  const [seats, fixtures] = [keyed(piece.seats, "seat"), keyed(piece.fixtures, "fixture")];
  const plan = { seats: [...draft.plan.seats, ...seats], fixtures: [...draft.plan.fixtures, ...fixtures] };
  return advance({ ...draft, added }, { plan, selection: new Set(keysOf([...seats, ...fixtures])) });
}

/** Takes the latest moment from one pile, and leaves the present one on the other. */
function travel(draft: Draft, from: "past" | "future", to: "past" | "future"): Draft {
  const { plan, selection } = draft;
  const moment = draft[from].at(-1);
  if (!moment) return draft;
  return {
    ...draft,
    ...moment,
    run: undefined,
    [from]: draft[from].slice(0, -1),
    [to]: [...draft[to], { plan, selection }],
  };
}

export function reduce(draft: Draft, action: Action): Draft {
  const { plan, selection } = draft;
  switch (action.type) {
    case "add":
      return add(draft, action.piece);
    case "duplicate":
      return add(draft, copyOf(plan, selection));
    case "select":
      return { ...draft, selection: new Set(action.keys), run: undefined };
    case "undo":
      return travel(draft, "past", "future");
    case "redo":
      return travel(draft, "future", "past");
    case "rebase":
      // History starts afresh: going back past this point would undo what the server now has.
      return {
        ...openDraft(action.stored),
        added: draft.added,
        plan: merge(action.since, plan, action.stored.plan),
      };
    default: {
      if (selection.size === 0) return draft;
      const next = {
        plan: applyEdit(plan, selection, action),
        selection: action.type === "remove" ? new Set<string>() : selection,
      };
      return advance(draft, next, action.run);
    }
  }
}
