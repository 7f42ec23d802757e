import type { Point } from "../../map/geometry";
import type { Seat } from "./plan";

export const orders = ["rows", "rowsBackwards", "snake", "columns"] as const;
export type Order = (typeof orders)[number];
export type Numbering = { prefix: string; start: number; digits: number; order: Order };

export const labelAt = ({ prefix, start, digits }: Omit<Numbering, "order">, index: number) =>
  prefix + String(start + index).padStart(digits, "0");

/** Groups points into lines. One that is a little askew still belongs to its line. */
function lines<P extends Point>(points: P[], across: keyof Point, along: keyof Point): P[][] {
  const found: P[][] = [];
  for (const point of points.toSorted((a, b) => a[across] - b[across])) {
    const line = found.at(-1);
    if (line?.[0] && point[across] - line[0][across] < 0.5) line.push(point);
    else found.push([point]);
  }
  return found.map((line) => line.sort((a, b) => a[along] - b[along]));
}

export function inOrder<P extends Point>(points: P[], order: Order): P[] {
  if (order === "columns") return lines(points, "x", "y").flat();
  const backwards = (row: number) => order === "rowsBackwards" || (order === "snake" && row % 2 === 1);
  return lines(points, "y", "x").flatMap((line, row) => (backwards(row) ? line.reverse() : line));
}

/** Reads "B07" as the seventh of "B", in two digits. */
export function parseLabel(label: string): Omit<Numbering, "order"> {
  const number = label.match(/\d{1,9}$/)?.[0] ?? "";
  return {
    prefix: label.slice(0, label.length - number.length),
    start: Number(number),
    digits: number.length,
  };
}

/** The number after the highest that follows this prefix. */
export function nextNumber(seats: Seat[], prefix: string): number {
  const numbers = seats
    .filter(({ label }) => label.startsWith(prefix))
    .map(({ label }) => label.slice(prefix.length))
    .filter((rest) => /^\d{1,9}$/.test(rest));
  return Math.max(0, ...numbers.map(Number)) + 1;
}

/** Gives each copy the next free label of its original's series. */
export function continueSeries(copies: Seat[], existing: Seat[]): Seat[] {
  const next = new Map<string, number>();
  return copies.map((copy) => {
    const series = parseLabel(copy.label);
    const start = next.get(series.prefix) ?? nextNumber(existing, series.prefix);
    next.set(series.prefix, start + 1);
    return { ...copy, label: labelAt({ ...series, start }, 0) };
  });
}
