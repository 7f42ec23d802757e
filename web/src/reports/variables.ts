import { daysIn, previous } from "./range";
import type { Scope } from "./useQuestion";

const LONGEST_BY_DAY = 92;

/** A report's variables, with the dates of the period before. */
export function withPrevious(scope: Scope) {
  const { from, to } = previous(scope);
  return { ...scope, previousFrom: from, previousTo: to };
}

export const isByDay = (scope: Scope) => daysIn(scope) <= LONGEST_BY_DAY;
