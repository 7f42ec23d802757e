import type { Client } from "graphql-ws";
import { client } from "../api/client";
import { describeFailure, type Problem } from "../api/problem";
import { problemText } from "../api/text";
import { watchSeats } from "../live/watchSeats";
import { roomText } from "../room/text";
import { addDays, type Day } from "../time/zone";
import { MapChanges, MapQuery } from "./operations";
import { applyChanges, parseSeat, type Seat } from "./seat";

export type RoomMap = { day: Day; seats: Seat[] };

type Follower = { onMap: (map: RoomMap) => void; onProblem: (problem: Problem) => void };

/** Reads a room's map for a day once, then reports it anew as seats change, at most once a frame. */
export function followMap(
  socket: Client,
  roomId: string,
  day: Day,
  { onMap, onProblem }: Follower,
): () => void {
  const variables = { roomId, day, nextDay: addDays(day, 1) };
  const changed = new Map<string, Seat>();
  let map: RoomMap;
  let frame = 0;
  let stopWatching: (() => void) | undefined;

  function report() {
    map = { ...map, seats: applyChanges(map.seats, [...changed.values()]) };
    changed.clear();
    onMap(map);
  }

  const reading = client.query(MapQuery, variables).subscribe(({ data, error }) => {
    if (error) return onProblem(describeFailure(error));
    if (!data?.room) return onProblem({ title: roomText.notFound, detail: roomText.notFoundHint });

    const { version, seats } = data.room;
    map = { day, seats: (seats ?? []).map(parseSeat) };
    report();

    stopWatching = watchSeats(socket, {
      subscription: MapChanges,
      variables: { ...variables, after: version },
      onChange({ seat }) {
        if (changed.size === 0) frame = requestAnimationFrame(report);
        changed.set(seat.id, parseSeat(seat));
      },
      onStop: () => onProblem(problemText.failure.feedStopped),
    });
  });

  return () => {
    reading.unsubscribe();
    stopWatching?.();
    cancelAnimationFrame(frame);
  };
}
