import { useSearchValues } from "../address/useSearchValues";
import { type Building, zoneOfRoom } from "../forms/places";
import { instantIn } from "../forms/wallClock";

type Choice = "person" | "room" | "seat" | "from" | "to" | "status";

export type RecordFilter = ReturnType<typeof useRecordFilter>;

/** What narrows a list of records. It lives in the address, so that a search can be linked to and come back to. */
export function useRecordFilter(buildings: Building[]) {
  const { values: chosen, change: choose, clear } = useSearchValues<Choice>();
  const zone = zoneOfRoom(buildings, chosen.room);

  const input = {
    userId: chosen.person,
    roomId: chosen.seat ? undefined : chosen.room,
    seatId: chosen.seat,
    from: instantIn(chosen.from, zone),
    to: instantIn(chosen.to, zone),
  };
  return { buildings, zone, chosen, choose, clear, input };
}
