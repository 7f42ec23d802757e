import type { Period } from "../period/period";
import { useReservations } from "../reservations/ReservationsProvider";
import { canMove, type Reservation, timeHeld } from "../reservations/reservation";
import { usePurpose } from "../room/address";

/** The reservation that the address says is looking for another seat, while it can be moved. */
export function useMoving(): Reservation | undefined {
  const { move } = usePurpose();
  return useReservations().reservations.find(
    (reservation) => reservation.id === move && canMove(reservation),
  );
}

/** What is left of a reservation, as one slot: a seat is free for all of it, or of no use. */
export function remainder(reservation: Reservation, now: number): Period {
  const { start, end } = timeHeld(reservation);
  const left = { start: Math.max(start, now), end };
  return { ...left, slots: [left], isNow: start <= now };
}
