import { useEffect, useEffectEvent } from "react";
import { useConnection } from "./SocketProvider";

/** Runs each time the socket connects: whatever changed before that was not pushed to the page. */
export function useOnConnect(action: () => void) {
  const { socket } = useConnection();
  const connected = useEffectEvent(action);
  useEffect(() => socket?.on("connected", () => connected()), [socket]);
}
