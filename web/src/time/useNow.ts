import { useEffect, useState } from "react";

/** The present instant, renewed each time the clock passes a multiple of `tick` milliseconds. */
export function useNow(tick: number): number {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const due = now - (now % tick) + tick;
    // A timer may fire a moment early, and the same value again would not start the next one.
    const timer = setTimeout(() => setNow(Math.max(due, Date.now())), due - Date.now());
    return () => clearTimeout(timer);
  }, [now, tick]);
  return now;
}
