import { navigate } from "wouter/use-browser-location";
import { client } from "../api/client";
import { graphql } from "../api/graphql";
import { freePart, isFree } from "../map/availability";
import type { Seat } from "../map/seat";
import type { Reservation } from "../reservations/reservation";
import { roomAddress } from "../room/address";
import type { Search } from "../room/useSearch";
import { TakeButton } from "../seat/TakeButton";
import { seatText } from "../seat/text";
import { SeatRefusalFields } from "../seat/useTaking";
import { moveText } from "./text";

const ReservationMove = graphql(
  `
    mutation ReservationMove($input: ReservationMoveInput!) {
      result: reservationMove(input: $input) {
        userErrors {
          ...SeatRefusalFields
        }
      }
    }
  `,
  [SeatRefusalFields],
);

export function MoveButton({ search, seat, moving }: { search: Search; seat: Seat; moving: Reservation }) {
  function whyNot() {
    const look = search.lookOf(seat);
    if (look === "walkIn" && moving.status !== "CHECKED_IN") return moveText.walkIn;
    if (look === "mine") return seatText.yours;
    return isFree(look) && freePart(seat, search.wish) ? undefined : moveText.taken;
  }

  return (
    <TakeButton
      search={search}
      action={moveText.here}
      whyNot={whyNot()}
      send={(code) => client.mutation(ReservationMove, { input: { id: moving.id, seatId: seat.id, code } })}
      onDone={() => navigate(roomAddress(search.room.id), { replace: true })}
    />
  );
}
