import { useMemo } from "react";
import { useQuery } from "urql";
import { describeFailure } from "../api/problem";
import { parseDuration } from "../time/duration";
import { parseInterval } from "../time/interval";
import { addDays, type Day } from "../time/zone";
import { RoomDayQuery } from "./room";

/** A room's slots and rules on a day. While another day loads the last one stays. */
export function useRoomDay(id: string, day: Day) {
  const variables = { id, day, nextDay: addDays(day, 1) };
  const [{ data, error, operation }, reload] = useQuery({ query: RoomDayQuery, variables });
  const room = data?.room;
  const dayRead = operation?.variables.day;

  const terms = useMemo(
    () =>
      room
        ? {
            day: dayRead,
            slots: room.slots.map(parseInterval),
            nextSlots: room.nextSlots.map(parseInterval),
            minLength: parseDuration(room.policyOn.minLength),
            maxLength: parseDuration(room.policyOn.maxLength),
            presence: room.policyOn.presence,
          }
        : undefined,
    [room, dayRead],
  );
  return { terms, problem: error && describeFailure(error), reload };
}
