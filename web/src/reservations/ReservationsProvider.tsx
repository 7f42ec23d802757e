import { createContext, type ReactNode, use, useCallback, useEffect, useRef, useState } from "react";
import { client } from "../api/client";
import { describeFailure, type Problem } from "../api/problem";
import { useConnection } from "../live/SocketProvider";
import { useOnReturn } from "../ui/useOnReturn";
import { RoomWatch } from "./RoomWatch";
import { type Reservation, ReservationsQuery } from "./reservation";

type Reservations = { reservations: Reservation[]; problem?: Problem; reload: () => void };

const ReservationsContext = createContext<Reservations>({ reservations: [], reload() {} });

export const useReservations = () => use(ReservationsContext);

/** Keeps the reader's live reservations current, whichever page is on screen. */
export function ReservationsProvider({ children }: { children: ReactNode }) {
  const [reservations, setReservations] = useState<Reservation[]>([]);
  const [problem, setProblem] = useState<Problem>();
  const reading = useRef<{ unsubscribe: () => void }>(undefined);

  const reload = useCallback(() => {
    // A read that is under way may predate the change, and urql would answer this one with it.
    reading.current?.unsubscribe();
    reading.current = client.query(ReservationsQuery, {}).subscribe(({ data, error }) => {
      if (data?.viewer) setReservations(data.viewer.liveReservations);
      setProblem(error && describeFailure(error));
    });
  }, []);

  const { lost } = useConnection();
  useEffect(() => {
    if (!lost) reload();
  }, [lost, reload]);
  useOnReturn(reload);

  const seatIds = reservations.map(({ seat }) => seat.id);
  const rooms = new Map(reservations.map(({ seat }) => [seat.room.id, seat.room]));

  return (
    <ReservationsContext value={{ reservations, problem: lost ? undefined : problem, reload }}>
      {[...rooms.values()].map((room) => (
        <RoomWatch key={room.id} room={room} seatIds={seatIds} onChange={reload} />
      ))}
      {children}
    </ReservationsContext>
  );
}
