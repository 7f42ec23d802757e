import { useEffect, useEffectEvent } from "react";
import { useConnection } from "./SocketProvider";

/** Runs when a lost connection is back. */
export function useOnReconnect(action: () => void) {
  const { socket } = useConnection();
  const reconnected = useEffectEvent(action);
  useEffect(
    () => socket?.on("connected", (_socket, _payload, wasRetry) => wasRetry && reconnected()),
    [socket],
  );
}
