import { useWindowEvent } from "@mantine/hooks";
import { useRef } from "react";
import { SECOND } from "../time/duration";

/** After such a pause, what was typed was a stray key or half a card. */
const LONGEST_PAUSE = 2 * SECOND;

/** Hears a card reader that poses as a keyboard: characters, then Enter, wherever the focus is. */
export function useCardReader(onCard: (card: string) => void) {
  const heard = useRef({ text: "", at: 0 });

  useWindowEvent("keydown", (event) => {
    const { key, timeStamp } = event;
    const text = timeStamp - heard.current.at < LONGEST_PAUSE ? heard.current.text : "";
    const ends = key === "Enter" && text !== "";
    const adds = key.length === 1 && (text + key).trim() !== "" && !event.ctrlKey && !event.metaKey;
    if (!ends && !adds) return;
    // Or a card's Enter would also press whichever button was touched last.
    event.preventDefault();
    heard.current = { text: ends ? "" : text + key, at: timeStamp };
    if (ends) onCard(text);
  });
}
