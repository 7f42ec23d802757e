// Nobody is there to press "Try again", to wake the display or to set the clock.

import { useDocumentVisibility } from "@mantine/hooks";
import { useEffect, useEffectEvent, useMemo, useReducer } from "react";
import type { Problem } from "../api/problem";
import { useConnection } from "../live/SocketProvider";
import { useOnConnect } from "../live/useOnConnect";
import { MINUTE, SECOND } from "../time/duration";

const RETRY_AFTER = 10 * SECOND;

/** Tries again for as long as something has failed, but not while the connection is known to be lost. */
export function useRetry(problem: Problem | undefined, retry: () => void) {
  const isDue = !useConnection().lost && problem !== undefined;
  const again = useEffectEvent(retry);
  useOnConnect(() => problem && retry());
  useEffect(() => {
    if (!isDue) return;
    const timer = setInterval(() => again(), RETRY_AFTER);
    return () => clearInterval(timer);
  }, [isDue]);
}

/** Keeps the display on, where the browser allows it. The lock ends whenever the page is hidden. */
export function useWakeLock() {
  const visibility = useDocumentVisibility();
  useEffect(() => {
    if (visibility === "visible") navigator.wakeLock?.request().catch(() => {});
  }, [visibility]);
}

/** The server's time, counted on from when it was told, whatever the device's clock says. Renders each minute. */
export function useServerNow(told: string): number {
  const origin = useMemo(() => Date.parse(told) - performance.now(), [told]);
  const [, render] = useReducer((count: number) => count + 1, 0);
  const now = Math.floor(origin + performance.now());
  useEffect(() => {
    const timer = setTimeout(render, MINUTE - (now % MINUTE));
    return () => clearTimeout(timer);
  });
  return now;
}
