import { text } from "../text";
import { ProblemAlert } from "../ui/ProblemAlert";
import { ReservationCard } from "./ReservationCard";
import classes from "./Reservations.module.css";
import { useReservations } from "./ReservationsProvider";

export function ReservationList() {
  const { reservations, problem } = useReservations();
  if (reservations.length === 0) return <ProblemAlert problem={problem} />;

  return (
    <section className={classes.list} aria-label={text.reservations.title}>
      {reservations.map((reservation) => (
        <ReservationCard key={reservation.id} reservation={reservation} />
      ))}
    </section>
  );
}
