import { useEffect, useReducer } from "react";
import { useViewer } from "../account/viewer";
import { type Draft, isUnsaved, openDraft, reduce } from "./model/draft";
import { type Room, storedPlan } from "./operations";
import { editorText } from "./text";

/** Unsaved work outlives an exit that nobody was asked about, as when a sign-in ends. */
const kept = new Map<string, Draft>();

/** The part of the Navigation API that is used here. TypeScript does not describe it yet. */
type Leaving = Event & { destination: { sameDocument: boolean; url: string } };
const { navigation } = window as { navigation?: EventTarget };

/** Asks before a link, the back button, a reload or closing the tab. Returns the way to stop asking. */
function askBeforeLeaving(onLeave: () => void) {
  const asking = new AbortController();
  const { signal } = asking;
  window.addEventListener("beforeunload", (event) => event.preventDefault(), { signal });
  navigation?.addEventListener(
    "navigate",
    (event) => {
      const { sameDocument, url } = (event as Leaving).destination;
      if (!sameDocument || !event.cancelable || new URL(url).pathname === location.pathname) return;
      if (window.confirm(editorText.leave)) onLeave();
      else event.preventDefault();
    },
    { signal },
  );
  return () => asking.abort();
}

export function useDraft(room: Room) {
  const name = `${useViewer().id} ${room.id}`;
  const [draft, dispatch] = useReducer(reduce, room, () => kept.get(name) ?? openDraft(storedPlan(room)));

  useEffect(() => {
    if (!isUnsaved(draft)) return void kept.delete(name);
    kept.set(name, draft);
    return askBeforeLeaving(() => kept.delete(name));
  }, [name, draft]);

  return [draft, dispatch] as const;
}
