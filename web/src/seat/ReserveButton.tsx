import { Button, Text } from "@mantine/core";
import { useState } from "react";
import { client } from "../api/client";
import { graphql } from "../api/graphql";
import { newIdempotencyKey } from "../api/idempotencyKey";
import { describeRefusal } from "../api/problem";
import { freePart } from "../map/availability";
import type { Seat } from "../map/seat";
import { requestTimes } from "../period/period";
import type { Search } from "../room/useSearch";
import type { Interval } from "../time/interval";
import { clockRange, clockTime } from "../time/zone";
import { Refused } from "./Refused";
import { seatText } from "./text";
import { useForesight } from "./useForesight";
import { SeatRefusalFields, useTaking } from "./useTaking";

const ReservationCreate = graphql(
  `
    mutation ReservationCreate($input: ReservationCreateInput!) {
      result: reservationCreate(input: $input) {
        userErrors {
          ...SeatRefusalFields
        }
      }
    }
  `,
  [SeatRefusalFields],
);

type Props = { search: Search; seat: Seat; whyNot: string | undefined; onReserved: () => void };

/** Reserves the time on offer, or says why there is none. A refusal stays up when the offer goes. */
export function ReserveButton({ search, seat, whyNot, onReserved }: Props) {
  const { take, pending, problem, refusal } = useTaking(onReserved);
  const [panelKey] = useState(newIdempotencyKey);
  const { wish, zone } = search;
  const offer =
    seat.kind === "RESERVABLE" && search.lookOf(seat) !== "mine" ? freePart(seat, wish) : undefined;
  // With nothing on offer, asking about the whole period finds the seats nearby that are free.
  const asked = offer ?? (whyNot ? undefined : wish.period);
  const foreseen = useForesight(seat.id, pending || problem ? undefined : asked, !offer);

  function reserve(time: Interval) {
    const times = requestTimes(time);
    // Pressing again after a lost answer repeats the key, and so cannot reserve twice.
    const idempotencyKey = `${panelKey}/${times.startsAt}/${times.endsAt}`;
    take(client.mutation(ReservationCreate, { input: { seatId: seat.id, ...times, idempotencyKey } }));
  }

  return (
    <>
      <Refused
        search={search}
        problem={problem ?? (foreseen && describeRefusal(foreseen))}
        refusal={problem ? refusal : foreseen}
        isForeseen={!problem}
      />
      {offer || pending ? (
        <Button
          size="md"
          variant={foreseen ? "default" : "filled"}
          loading={pending}
          onClick={() => offer && reserve(offer)}
        >
          {offer && invitation(offer, zone)}
        </Button>
      ) : (
        !problem && !foreseen && <Text size="sm">{whyNot ?? seatText.taken}</Text>
      )}
    </>
  );
}

function invitation(offer: Interval, zone: string): string {
  return offer.start > Date.now()
    ? seatText.reserve(clockRange(offer, zone))
    : seatText.reserveFromNow(clockTime(offer.end, zone));
}
