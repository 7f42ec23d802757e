import { useCallbackRef, useDisclosure } from "@mantine/hooks";
import { useState } from "react";
import { useRanking } from "../draw/useRanking";
import { useFavourites } from "../favourites/useFavourites";
import { type Filter, matches } from "../filter/filter";
import { type Look, lookOf } from "../map/availability";
import type { Seat } from "../map/seat";
import { useReservations } from "../reservations/ReservationsProvider";
import { timeHeld } from "../reservations/reservation";
import { overlaps } from "../time/interval";
import { useSelectedLabel } from "./address";
import type { Room } from "./room";
import { useRoomPeriod } from "./useRoomPeriod";

export type Search = ReturnType<typeof useSearch>;

/** The reader's search for a seat in one room: when, what kind, and which one. Each part of the page shows it. */
export function useSearch(room: Room, reloadRoom: () => void) {
  const timing = useRoomPeriod(room, reloadRoom);
  const { map, wish, isDraw } = timing;
  const seats = map?.seats ?? [];
  const favourites = useFavourites();
  const [chosenFilter, setFilter] = useState<Filter>({ features: [] });
  const filter: Filter = { ...chosenFilter, among: chosenFilter.among && favourites.ids };
  const ranking = useRanking(isDraw);
  const [isWaitlistOpen, waitlist] = useDisclosure();
  const [label, select] = useSelectedLabel(room.id);
  const labelled = (wanted: string | null) => seats.find((seat) => seat.label === wanted);

  const { reservations } = useReservations();
  const held = reservations.filter((one) => wish.period && overlaps(timeHeld(one), wish.period));

  // It keeps its identity, or every seat of the map would be drawn again at each change.
  const pick = useCallbackRef((picked: string) => {
    const seat = labelled(picked);
    if (isDraw && seat) ranking.toggle(seat);
    else select(picked);
  });

  return {
    ...timing,
    room,
    seats,
    lookOf: (seat: Seat): Look => (held.some((one) => one.seat.id === seat.id) ? "mine" : lookOf(seat, wish)),
    /** The reader's own reservations during the period. */
    held,
    favourites,
    filter,
    setFilter,
    matching: seats.filter((seat) => matches(seat, filter)),
    selected: isDraw ? undefined : labelled(label),
    select,
    /** What a tap on a seat does: it opens its panel, or ranks it for a draw. */
    pick,
    ranking,
    isWaitlistOpen,
    openWaitlist: waitlist.open,
    closeWaitlist: waitlist.close,
  };
}
