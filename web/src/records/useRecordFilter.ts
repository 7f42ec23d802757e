import { useSearchParams } from "wouter";
import { type Building, buildingOf } from "../forms/places";
import { homeZone, instantIn } from "./times";

export type Choices = Partial<Record<"person" | "room" | "seat" | "from" | "to" | "status", string>>;

export type RecordFilter = ReturnType<typeof useRecordFilter>;

/** What narrows a list of records. It lives in the address, so that a search can be linked to and come back to. */
export function useRecordFilter(buildings: Building[]) {
  const [search, setSearch] = useSearchParams();
  const chosen: Choices = Object.fromEntries(search);
  const zone = buildingOf(buildings, chosen.room)?.timeZone ?? homeZone(buildings);

  function choose(changes: Choices) {
    const kept = Object.entries({ ...chosen, ...changes }).filter(([, value]) => value);
    setSearch(kept, { replace: true });
  }

  const input = {
    userId: chosen.person,
    roomId: chosen.seat ? undefined : chosen.room,
    seatId: chosen.seat,
    from: instantIn(chosen.from, zone),
    to: instantIn(chosen.to, zone),
  };
  const clear = search.size > 0 ? () => setSearch({}, { replace: true }) : undefined;
  return { buildings, zone, chosen, choose, clear, input };
}
