import { Title } from "@mantine/core";
import { ProblemAlert } from "../ui/ProblemAlert";
import { ReservationCard } from "./ReservationCard";
import classes from "./Reservations.module.css";
import { useReservations } from "./ReservationsProvider";
import { reservationText } from "./text";

export function ReservationList({ untitled }: { untitled?: boolean }) {
  const { reservations, problem } = useReservations();
  if (reservations.length === 0) return <ProblemAlert problem={problem} />;

  return (
    <section aria-label={reservationText.title}>
      {!untitled && (
        <Title order={2} size="h5" mb="sm" visibleFrom="sm">
          {reservationText.title}
        </Title>
      )}
      <div className={classes.list}>
        {reservations.map((reservation) => (
          <ReservationCard key={reservation.id} reservation={reservation} />
        ))}
      </div>
    </section>
  );
}
