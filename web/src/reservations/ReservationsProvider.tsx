import { createContext, type ReactNode, use } from "react";
import type { Problem } from "../api/problem";
import { useConnection } from "../live/SocketProvider";
import { useLiveQuery } from "../live/useLiveQuery";
import { type Reservation, ReservationChanges, ReservationsQuery } from "./reservation";

type Reservations = { reservations: Reservation[]; loaded: boolean; problem?: Problem; reload: () => void };

const none: Reservation[] = [];

const ReservationsContext = createContext<Reservations>({ reservations: none, loaded: false, reload() {} });

export const useReservations = () => use(ReservationsContext);

/** Keeps the reader's live reservations current, whichever page is on screen. */
export function ReservationsProvider({ children }: { children: ReactNode }) {
  const { data, problem, reload } = useLiveQuery(ReservationsQuery, ReservationChanges);
  const { lost } = useConnection();
  const reservations = data?.viewer?.liveReservations ?? none;

  return (
    <ReservationsContext
      value={{ reservations, loaded: !!data, problem: lost ? undefined : problem, reload }}
    >
      {children}
    </ReservationsContext>
  );
}
