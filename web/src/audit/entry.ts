import { graphql, type ResultOf } from "../api/graphql";
import { PersonFields } from "../records/fields";
import { statusNames } from "../reservations/names";
import { actionName } from "./actionNames";

export const EntryFields = graphql(
  `
    fragment EntryFields on AuditEntry {
      id
      at
      action
      from
      to
      reason
      actor {
        ...PersonFields
      }
      user {
        ...PersonFields
      }
    }
  `,
  [PersonFields],
);

export type Entry = ResultOf<typeof EntryFields>;

/** The action in words, with its outcome where the words leave that open. */
export function describeEntry({ action, to }: Pick<Entry, "action" | "to">): string {
  const statuses: Record<string, string> = statusNames;
  const outcome = action === "reservation.miss_deadline" && to && statuses[to];
  return outcome ? `${actionName(action)} → ${outcome}` : actionName(action);
}

/** What a setting was and became, as the server stored it. A reservation's, a violation's or a pick's is in the action's words. */
export function storedValues({ action, from, to }: Entry): string | undefined {
  if (/^(reservation|violation|pick)\./.test(action) || from === to) return undefined;
  return [from, to].filter(Boolean).join(" → ");
}
