import type { graphql } from "../api/graphql";
import { canMove, type Reservation } from "../reservations/reservation";
import { checkInOpens } from "../reservations/stage";

export type ScannedSeat = {
  id: string;
  kind: ReturnType<typeof graphql.scalar<"SeatKind">>;
  status: ReturnType<typeof graphql.scalar<"SeatStatus">>;
};

/** What someone who stands at a seat can do about it. */
export type Choice =
  | { to: "useOwn" | "sitDown" | "report" | "lookElsewhere" }
  | { to: "move" | "giveUpFirst"; from: Reservation };

const holdsNow = ({ checkedInAt, startsAt }: Reservation, now: number) =>
  checkedInAt !== null || Date.parse(startsAt) <= now;

/** Whether it is in use, or can be checked in to. */
export const isDue = (reservation: Reservation, now: number) =>
  holdsNow(reservation, now) || checkInOpens(reservation) <= now;

export function choiceAt(seat: ScannedSeat, reservations: Reservation[], now: number): Choice {
  const due = reservations.filter((reservation) => isDue(reservation, now));
  const own = due.find((reservation) => reservation.seat.id === seat.id);
  if (own) return { to: "useOwn" };
  if (seat.kind === "ASSIGNED") return { to: "lookElsewhere" };
  if (seat.status !== "FREE") return { to: seat.status === "OCCUPIED" ? "report" : "lookElsewhere" };

  const [from] = due;
  if (!from) return { to: "sitDown" };
  if (canMoveTo(seat, from)) return { to: "move", from };
  return holdsNow(from, now) ? { to: "giveUpFirst", from } : { to: "sitDown" };
}

function canMoveTo(seat: ScannedSeat, from: Reservation): boolean {
  return canMove(from) && (seat.kind === "RESERVABLE" || from.status === "CHECKED_IN");
}
