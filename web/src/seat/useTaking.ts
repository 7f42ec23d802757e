import { useState } from "react";
import type { OperationResult } from "urql";
import { graphql, type ResultOf } from "../api/graphql";
import { RefusalFields } from "../api/problem";
import { useAction } from "../api/useAction";
import { useReservations } from "../reservations/ReservationsProvider";

/** A refusal, with all that points to a way forward. */
export const SeatRefusalFields = graphql(
  `
    fragment SeatRefusalFields on UserError {
      ...RefusalFields
      retryAt
      alternatives {
        label
      }
    }
  `,
  [RefusalFields],
);

export type SeatRefusal = ResultOf<typeof SeatRefusalFields>;

export type Attempt = PromiseLike<
  Pick<OperationResult<{ result: { userErrors: SeatRefusal[] } }>, "data" | "error">
>;

/** Tracks an attempt to get a seat, and keeps the whole of its refusal. */
export function useTaking(onTaken?: () => void) {
  const { run, ...action } = useAction();
  const { reload } = useReservations();
  const [refusal, setRefusal] = useState<SeatRefusal>();

  async function take(attempt: Attempt) {
    const taken = await run(
      attempt.then((answer) => {
        setRefusal(answer.data?.result.userErrors[0]);
        return answer;
      }),
    );
    reload();
    if (taken) onTaken?.();
  }

  return { ...action, take, refusal };
}
