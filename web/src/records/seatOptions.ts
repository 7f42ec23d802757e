import { useQuery } from "urql";
import { graphql } from "../api/graphql";
import { byName } from "../filter/filter";

const SeatLabelsQuery = graphql(`
  query SeatLabels($roomId: ID!) {
    room(id: $roomId) {
      id
      seats {
        id
        label
      }
    }
  }
`);

/** How many of a room's seats a list offers at once. Typing finds the rest. */
export const SEATS_OFFERED = 50;

/** In order of label, so that "12" comes before "112" and is among those offered. */
export function seatOptions(seats: { id: string; label: string }[]) {
  return seats.map(({ id, label }) => ({ value: id, label })).sort((a, b) => byName(a.label, b.label));
}

export function useSeatOptions(roomId: string | undefined) {
  const [{ data }] = useQuery({
    query: SeatLabelsQuery,
    variables: { roomId: roomId ?? "" },
    pause: !roomId,
  });
  return seatOptions((data?.room?.id === roomId && data?.room?.seats) || []);
}
