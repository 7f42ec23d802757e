import type { CombinedError } from "urql";
import { type ErrorCode, graphql, type ResultOf } from "./graphql";
import { problemText } from "./text";

/** Something that went wrong, in words for the reader. */
export type Problem = { title: string; detail: string; code?: ErrorCode; field?: string };

export const RefusalFields = graphql(`
  fragment RefusalFields on UserError {
    code
    message
    field
  }
`);

export type Refusal = ResultOf<typeof RefusalFields>;

export function describeRefusal({ code, message, field }: Refusal): Problem {
  return { title: problemText.refusals[code], detail: message, code, field: field?.[1] };
}

export function describeFailure({ graphQLErrors: [error] }: CombinedError): Problem {
  return error
    ? { title: problemText.failure.refused, detail: error.message }
    : problemText.failure.unreachable;
}
