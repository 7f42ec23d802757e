import { type Action, type Draft, openDraft, reduce } from "./draft";
import { defaultSettings } from "./pieces";
import type { Plan, Seat } from "./plan";

// What the tests of the model build on.

export const settings = defaultSettings("Quiet");

export const seat = (label: string, x: number, y = 0): Seat => ({
  key: `id-${label}`,
  id: `id-${label}`,
  label,
  kind: "RESERVABLE",
  x,
  y,
  area: "",
  features: [],
  eligibility: "",
});

export const wall = {
  key: "wall",
  kind: "WALL",
  x: -1,
  y: -1.25,
  width: 6,
  height: 0.25,
  text: null,
} as const;

export const hall: Plan = { seats: [seat("A1", 0), seat("A2", 1), seat("A3", 2)], fixtures: [wall] };

export const select = (...labels: string[]): Action => ({
  type: "select",
  keys: labels.map((label) => `id-${label}`),
});

export const after = (...actions: Action[]): Draft =>
  actions.reduce(reduce, openDraft({ plan: hall, version: "1" }));

export const labels = ({ seats }: Plan) => seats.map(({ label }) => label);
