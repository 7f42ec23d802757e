import { useState } from "react";
import type { OperationResult } from "urql";
import { describeFailure, describeRefusal, type Problem, type Refusal } from "./problem";

/** The answer to a mutation whose root field has the alias `result`. */
export type Answer = Pick<OperationResult<{ result: { userErrors: Refusal[] } }>, "data" | "error">;

/** Tracks one mutation at a time: whether it is under way, and why it failed or was refused. */
export function useAction() {
  const [pending, setPending] = useState(false);
  const [problem, setProblem] = useState<Problem>();

  async function run(request: PromiseLike<Answer>): Promise<boolean> {
    setPending(true);
    // The form that asks for a code stays up while the code is checked.
    setProblem((last) => (last?.code === "PRESENCE_REQUIRED" ? last : undefined));
    const { data, error } = await request;
    const refusal = data?.result.userErrors[0];
    setPending(false);
    setProblem(error ? describeFailure(error) : refusal && describeRefusal(refusal));
    return !error && !refusal;
  }

  return { run, pending, problem, dismiss: () => setProblem(undefined) };
}
