import { useState } from "react";
import { useLiveMap } from "../map/useLiveMap";
import { type Choice, periodOptions, releasedDays } from "../period/period";
import { MINUTE } from "../time/duration";
import { useNow } from "../time/useNow";
import { addDays } from "../time/zone";
import { limitsOf, type Room } from "./room";

/** The period that the reader has chosen in a room, and the living map of its day. */
export function useRoomPeriod(room: Room) {
  const now = useNow(MINUTE);
  const [choice, choose] = useState<Choice>({});
  const limits = limitsOf(room);
  const days = releasedDays(limits, room.building.timeZone, now);
  const day = days.find((released) => released === choice.day) ?? days[0];
  const nextDay = days.find((released) => released === addDays(day, 1));

  const { map, problem, retry } = useLiveMap(room.id, day);
  const options =
    map && periodOptions({ ...map, nextSlots: nextDay ? map.nextSlots : [] }, limits, choice, now);
  const wish = { period: options?.period, minLength: limits.minLength };

  return { days, day, nextDay, options, choose, wish, map, problem, retry };
}
