import { Anchor, Group, Title } from "@mantine/core";
import { Link } from "wouter";
import { MINUTE } from "../time/duration";
import { useNow } from "../time/useNow";
import { ProblemAlert } from "../ui/ProblemAlert";
import { LostSeat } from "./LostSeat";
import { ReservationCard } from "./ReservationCard";
import classes from "./Reservations.module.css";
import { useReservations } from "./ReservationsProvider";
import { isJustMade, stageOf } from "./stage";
import { reservationText } from "./text";

/** For a page that is about something else: the soonest reservation, and any that is new or wants an answer. */
export function ReservationList() {
  const { reservations, problem } = useReservations();
  const now = useNow(MINUTE);
  const shown = reservations.filter(
    (reservation, index) => index === 0 || stageOf(reservation, now).next || isJustMade(reservation, now),
  );

  return (
    <>
      <LostSeat />
      {shown.length === 0 ? (
        <ProblemAlert problem={problem} />
      ) : (
        <section aria-label={reservationText.title}>
          <Title order={2} size="h5" mb="sm" visibleFrom="sm">
            {reservationText.title}
          </Title>
          <div className={classes.list}>
            {shown.map((reservation) => (
              <ReservationCard key={reservation.id} reservation={reservation} />
            ))}
          </div>
          {shown.length < reservations.length && (
            <Group mt="xs">
              <Anchor component={Link} href="/my" size="sm">
                {reservationText.later(reservations.length - shown.length)}
              </Anchor>
            </Group>
          )}
        </section>
      )}
    </>
  );
}
