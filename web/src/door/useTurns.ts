import { useEffect, useEffectEvent, useRef, useState } from "react";
import { SECOND } from "../time/duration";
import type { Action } from "./visit";

const TURN = 6 * SECOND;
/** A reader may type one card twice, and a hand may be on its way as the mark moves. */
const STEADY_AFTER = SECOND;

/**
 * Times one step of a visit. With no touch screen the card is the only button, so a mark rests on each action in
 * turn. Then the visit is over.
 */
export function useTurns(step: number | undefined, actions: Action[], onOver: () => void) {
  const [movedAt, setMovedAt] = useState<number>();
  const marked = (movedAt === step && actions[1]) || actions[0];
  const lasts = actions.length > 0 ? 2 * TURN : TURN;
  const over = useEffectEvent(onOver);

  useEffect(() => {
    if (step === undefined) return;
    const timers = [setTimeout(() => setMovedAt(step), TURN), setTimeout(() => over(), lasts)];
    return () => timers.forEach(clearTimeout);
  }, [step, lasts]);

  const shownAt = useRef(0);
  // biome-ignore lint/correctness/useExhaustiveDependencies: it notes when either has changed
  useEffect(() => {
    shownAt.current = performance.now();
  }, [step, marked]);

  return { marked, lasts, isSteady: () => performance.now() - shownAt.current >= STEADY_AFTER };
}
