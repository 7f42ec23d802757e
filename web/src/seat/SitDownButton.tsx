import { Button, Text } from "@mantine/core";
import { useState } from "react";
import { client } from "../api/client";
import { graphql, type Presence } from "../api/graphql";
import { newIdempotencyKey } from "../api/idempotencyKey";
import { RefusalFields } from "../api/problem";
import { useAction } from "../api/useAction";
import { CodeForm, codeWanted } from "../reservations/CodeForm";
import { useReservations } from "../reservations/ReservationsProvider";
import { ProblemAlert } from "../ui/ProblemAlert";
import { seatText } from "./text";

const SeatOccupy = graphql(
  `
    mutation SeatOccupy($input: SeatOccupyInput!) {
      result: seatOccupy(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,
  [RefusalFields],
);

type Props = { seatId: string; isFree: boolean; whyNot: string; presence: Presence; onSeated: () => void };

/** Takes a walk-in seat for as long as the rules allow, or says why it cannot be taken. */
export function SitDownButton({ seatId, isFree, whyNot, presence, onSeated }: Props) {
  const { run, pending, problem, dismiss } = useAction();
  const { reload } = useReservations();
  const [idempotencyKey] = useState(newIdempotencyKey);
  const wanted = codeWanted(problem, presence);

  async function sitDown(code?: string) {
    const seated = await run(client.mutation(SeatOccupy, { input: { seatId, code, idempotencyKey } }));
    reload();
    if (seated) onSeated();
  }

  if (wanted) return <CodeForm kind={wanted} action={seatText.sitDown} onSubmit={sitDown} onBack={dismiss} />;
  return (
    <>
      <ProblemAlert problem={problem} />
      {isFree || pending ? (
        <Button size="md" loading={pending} onClick={() => sitDown()}>
          {seatText.sitDown}
        </Button>
      ) : (
        <Text size="sm">{whyNot}</Text>
      )}
    </>
  );
}
