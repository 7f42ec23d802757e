import { useEffect, useState } from "react";
import { client } from "../api/client";
import { graphql } from "../api/graphql";
import { requestTimes } from "../period/period";
import { useReservations } from "../reservations/ReservationsProvider";
import type { Interval } from "../time/interval";
import { type SeatRefusal, SeatRefusalFields } from "./useTaking";

const ReservationCheck = graphql(
  `
    query ReservationCheck($input: ReservationCreateInput!) {
      reservationCheck(input: $input) {
        ...SeatRefusalFields
      }
    }
  `,
  [SeatRefusalFields],
);

/** How reserving a seat would be refused, if it would. It is only advice, so a failure to find out is not told. */
export function useForesight(seatId: string, time: Interval | undefined, isTaken: boolean) {
  const [answer, setAnswer] = useState<{ question: string; refusal: SeatRefusal | undefined }>();
  const { start, end } = time ?? {};
  // The answer also depends on what the reader holds, and on whether anyone holds the seat.
  const holdings = useReservations().reservations.map(({ id, seat, endsAt }) => [id, seat.id, endsAt]);
  const question = [seatId, start, end, isTaken, holdings].join();

  useEffect(() => {
    if (start === undefined || end === undefined) return;
    return client
      .query(ReservationCheck, { input: { seatId, ...requestTimes({ start, end }) } })
      .subscribe(({ data }) => setAnswer({ question, refusal: data?.reservationCheck[0] })).unsubscribe;
  }, [seatId, start, end, question]);

  return answer?.question === question ? answer.refusal : undefined;
}
