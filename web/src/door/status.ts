import { describeClosure, parseClosures, takesRoom } from "../closure/closure";
import { describeOpening } from "../rooms/opening";
import { parseInterval } from "../time/interval";
import type { DoorRoom } from "./operations";

/** Whether the room is open now, by its hours and its closures, and the words for it. */
export function statusOf(room: DoorRoom, zone: string, now: number) {
  const closure = parseClosures(room.closures).find(
    (each) => takesRoom(each) && each.start <= now && now < each.end,
  );
  return closure
    ? { isOpen: false, hours: describeClosure(closure, zone, now) }
    : describeOpening([...room.open, ...room.nextOpen].map(parseInterval), zone, now);
}
