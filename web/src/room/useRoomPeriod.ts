import { useMemo, useState } from "react";
import { parseClosures, takesRoom } from "../closure/closure";
import { useFeed } from "../live/useFeed";
import type { Wish } from "../map/availability";
import { useLiveMap } from "../map/useLiveMap";
import { remainder, useMoving } from "../move/move";
import { type Choice, periodOptions } from "../period/period";
import { dayInDraw, releasedDays } from "../period/release";
import { MINUTE } from "../time/duration";
import { useNow } from "../time/useNow";
import { addDays, dayOf } from "../time/zone";
import { usePurpose } from "./address";
import { type Room, RoomChanges } from "./room";
import { useRoomDay } from "./useRoomDay";

/** The period that the reader has chosen in a room, or is moving with, and the living map and terms of its day. */
export function useRoomPeriod(room: Room, reloadRoom: () => void) {
  const { id } = room;
  const zone = room.building.timeZone;
  const now = useNow(MINUTE);
  const [choice, choose] = useState<Choice>({ day: usePurpose().day });
  const moving = useMoving();
  const rest = moving && remainder(moving, Date.now());

  const released = releasedDays(room, zone, now);
  const [today] = released;
  const draw = dayInDraw(room, zone, now);
  const days = [...new Set(draw ? [...released, draw.day] : released)].sort();
  const day = rest ? dayOf(rest.start, zone) : (days.find((offered) => offered === choice.day) ?? today);
  const nextDay = released.find((offered) => offered === addDays(day, 1));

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

  const closures = useMemo(() => parseClosures(room.closures), [room.closures]);
  const hours = terms && {
    slots: terms.slots,
    nextSlots: nextDay ? terms.nextSlots : [],
    closed: closures.filter(takesRoom),
  };
  const options = hours && periodOptions(hours, terms, choice, now);
  const period = rest ?? options?.period;
  const wish: Wish = {
    period,
    isNow: period?.isNow ?? day === today,
    minLength: rest ? 0 : (terms?.minLength ?? 0),
    closures,
  };
  const isDraw = !moving && day === draw?.day;

  const calendar = { zone, today, days, day, nextDay, draw, isDraw };
  return { ...calendar, options, choose, moving, wish, map, terms, isCurrent, problem, reload };
}
