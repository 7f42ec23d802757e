import { graphql, type ResultOf } from "../api/graphql";
import { roomAddress } from "../room/address";
import { policyOn } from "../room/policy";
import { type Interval, parseInterval } from "../time/interval";
import { dayOf } from "../time/zone";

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
        assigned
        excused
        extensions
        seat {
          id
          label
          room {
            id
            name
            building {
              timeZone
            }
            policy {
              ...StayRules
            }
            datedPolicies {
              from
              to
              policy {
                ...StayRules
              }
            }
          }
        }
      }
    }
  }

  fragment StayRules on Policy {
    checkInEarly
    presence
    maxLength
    extendWindow
    maxExtensions
  }
`);

export const ReservationChanges = graphql(`
  subscription ReservationChanges {
    reservationChanged {
      id
    }
  }
`);

export type Reservation = NonNullable<
  ResultOf<typeof ReservationsQuery>["viewer"]
>["liveReservations"][number];

/** The rules that govern a reservation: those of the day on which it starts. */
export function policyOf({ startsAt, seat: { room } }: Reservation) {
  return policyOn(room, dayOf(Date.parse(startsAt), room.building.timeZone));
}

/** Its room's map, where the holder picks a seat to move to. */
export function moveAddress({ id, seat }: Reservation): string {
  return roomAddress(seat.room.id, undefined, { move: id });
}

/** An early check-in holds the seat before the planned start. */
export function timeHeld({ startsAt, checkedInAt, endsAt }: Reservation): Interval {
  return parseInterval({ startsAt: checkedInAt ?? startsAt, endsAt });
}

export const canMove = ({ assigned, status }: Reservation) => !assigned && status !== "OFFERED";
