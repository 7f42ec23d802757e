import { graphql, type ResultOf } from "../api/graphql";
import { type Interval, IntervalFields, merge, parseInterval } from "../time/interval";

/** Only `@shared` fields belong here, or the server must answer each reader separately. */
export const SeatFields = graphql(
  `
    fragment SeatFields on Seat {
      id
      label
      kind
      status
      x
      y
      area
      features
      busy(date: $day) {
        ...IntervalFields
      }
      nextBusy: busy(date: $nextDay) {
        ...IntervalFields
      }
    }
  `,
  [IntervalFields],
);

type SeatData = ResultOf<typeof SeatFields>;

/** A seat, with its busy times on the day shown and on the next. */
export type Seat = Omit<SeatData, "busy" | "nextBusy"> & { busy: Interval[] };

export function parseSeat({ busy, nextBusy, ...seat }: SeatData): Seat {
  return { ...seat, busy: merge([...busy, ...nextBusy].map(parseInterval)) };
}

/** Puts in each seat's new state. The others keep their identity, so they are not drawn again. */
export function applyChanges(seats: Seat[], changed: Seat[]): Seat[] {
  const byId = new Map([...seats, ...changed].map((seat) => [seat.id, seat]));
  return [...byId.values()].filter(({ status }) => status !== "RETIRED");
}
