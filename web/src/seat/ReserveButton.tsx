import { Button, Text } from "@mantine/core";
import { useState } from "react";
import { client } from "../api/client";
import { graphql } from "../api/graphql";
import { newIdempotencyKey } from "../api/idempotencyKey";
import { RefusalFields } from "../api/problem";
import { useAction } from "../api/useAction";
import { useReservations } from "../reservations/ReservationsProvider";
import type { Interval } from "../time/interval";
import { clockRange, clockTime } from "../time/zone";
import { ProblemAlert } from "../ui/ProblemAlert";
import { seatText } from "./text";

const ReservationCreate = graphql(
  `
    mutation ReservationCreate($input: ReservationCreateInput!) {
      result: reservationCreate(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,
  [RefusalFields],
);

type Props = {
  seatId: string;
  offer: Interval | undefined;
  whyNot: string;
  zone: string;
  onReserved: () => void;
};

/** Reserves the time on offer, or says why there is none. A refusal stays up when the offer goes. */
export function ReserveButton({ seatId, offer, whyNot, zone, onReserved }: Props) {
  const { run, pending, problem } = useAction();
  const { reload } = useReservations();
  const [panelKey] = useState(newIdempotencyKey);

  async function reserve({ start, end }: Interval) {
    const startsAt = start > Date.now() ? new Date(start).toISOString() : null;
    const endsAt = new Date(end).toISOString();
    // Pressing again after a lost answer repeats the key, and so cannot reserve twice.
    const idempotencyKey = `${panelKey}/${startsAt}/${endsAt}`;
    const reserved = await run(
      client.mutation(ReservationCreate, { input: { seatId, startsAt, endsAt, idempotencyKey } }),
    );
    reload();
    if (reserved) onReserved();
  }

  return (
    <>
      <ProblemAlert problem={problem} />
      {offer || pending ? (
        <Button size="md" loading={pending} onClick={() => offer && reserve(offer)}>
          {offer && invitation(offer, zone)}
        </Button>
      ) : (
        <Text size="sm">{whyNot}</Text>
      )}
    </>
  );
}

function invitation(offer: Interval, zone: string): string {
  return offer.start > Date.now()
    ? seatText.reserve(clockRange(offer, zone))
    : seatText.reserveFromNow(clockTime(offer.end, zone));
}
