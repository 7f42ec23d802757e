import { createContext, type ReactNode, use, useCallback, useEffect, useRef, useState } from "react";
import { client } from "../api/client";
import { describeFailure, type Problem } from "../api/problem";
import { useConnection } from "../live/SocketProvider";
import { useFeed } from "../live/useFeed";
import { useOnReturn } from "../ui/useOnReturn";
import { type Reservation, ReservationChanges, ReservationsQuery } from "./reservation";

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
  useEffect(reload, [reload]);
  useFeed({ subscription: ReservationChanges, onData: reload, onGap: reload });
  useOnReturn(reload);

  return (
    <ReservationsContext value={{ reservations, problem: lost ? undefined : problem, reload }}>
      {children}
    </ReservationsContext>
  );
}
