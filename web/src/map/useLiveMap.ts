import { useEffect, useState } from "react";
import type { Problem } from "../api/problem";
import { useConnection } from "../live/SocketProvider";
import type { Day } from "../time/zone";
import { followMap, type RoomMap } from "./followMap";

/** A room's living map. While another day loads the last one stays, so that the view keeps its place. */
export function useLiveMap(roomId: string, day: Day) {
  const { socket } = useConnection();
  const [map, onMap] = useState<RoomMap>();
  const [problem, onProblem] = useState<Problem>();

  useEffect(() => {
    if (socket && !problem) return followMap(socket, roomId, day, { onMap, onProblem });
  }, [socket, roomId, day, problem]);

  return { map, problem, retry: () => onProblem(undefined) };
}
