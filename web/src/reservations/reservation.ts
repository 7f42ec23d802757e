import { graphql, type ResultOf } from "../api/graphql";
import { type Interval, overlaps, parseInterval } from "../time/interval";

export const ReservationsQuery = graphql(`
  query LiveReservations {
    viewer {
      liveReservations {
        id
        status
        startsAt
        endsAt
        deadline
        checkedInAt
        createdAt
        seat {
          id
          label
          room {
            id
            name
            version
            building {
              timeZone
            }
            policy {
              checkInEarly
            }
          }
        }
      }
    }
  }
`);

export type Reservation = NonNullable<
  ResultOf<typeof ReservationsQuery>["viewer"]
>["liveReservations"][number];

/** The ids of the seats that these reservations hold for some of a period. */
export function seatsHeldDuring(reservations: Reservation[], period: Interval | undefined): Set<string> {
  const held = reservations.filter((reservation) => period && overlaps(timeHeld(reservation), period));
  return new Set(held.map(({ seat }) => seat.id));
}

/** An early check-in holds the seat before the planned start. */
function timeHeld({ startsAt, checkedInAt, endsAt }: Reservation): Interval {
  return parseInterval({ startsAt: checkedInAt ?? startsAt, endsAt });
}
