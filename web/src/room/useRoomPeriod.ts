import { useMemo, useState } from "react";
import { useFeed } from "../live/useFeed";
import { useLiveMap } from "../map/useLiveMap";
import { type Choice, periodOptions } from "../period/period";
import { dayInDraw, releasedDays } from "../period/release";
import { MINUTE } from "../time/duration";
import { useNow } from "../time/useNow";
import { addDays } from "../time/zone";
import { type Room, RoomChanges } from "./room";
import { useRoomDay } from "./useRoomDay";

/** The period that the reader has chosen in a room, and the living map and terms of its day. */
export function useRoomPeriod(room: Room, reloadRoom: () => void) {
  const { id, building } = room;
  const now = useNow(MINUTE);
  const [choice, choose] = useState<Choice>({});
  const days = releasedDays(room, building.timeZone, now);
  const day = days.find((released) => released === choice.day) ?? days[0];
  const nextDay = days.find((released) => released === addDays(day, 1));
  const draw = dayInDraw(room, building.timeZone, now);

  const { map, ...seats } = useLiveMap(id, day);
  const { terms, ...settings } = useRoomDay(id, day);
  const problem = seats.problem ?? settings.problem;
  const isCurrent = map?.day === day && terms?.day === day && !problem;

  function reload() {
    reloadRoom();
    settings.reload();
    seats.retry();
  }
  const variables = useMemo(() => ({ id }), [id]);
  useFeed({ subscription: RoomChanges, variables, onData: reload, onGap: reload });

  const options =
    terms && periodOptions({ ...terms, nextSlots: nextDay ? terms.nextSlots : [] }, terms, choice, now);
  const wish = { period: options?.period, minLength: terms?.minLength ?? 0 };

  return { days, day, nextDay, draw, options, choose, wish, map, terms, isCurrent, problem, reload };
}
