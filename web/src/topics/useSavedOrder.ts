import { useRef, useState } from "react";
import { type Answer, useAction } from "../api/useAction";

export type SavedOrder<Item> = ReturnType<typeof useSavedOrder<Item & { id: string }>>;

const keyOf = (items: { id: string }[]) => items.map(({ id }) => id).join();

/** A list that is saved at each change, one request after another. A change shows at once, and goes back if it is refused. */
export function useSavedOrder<Item extends { id: string }>(
  saved: Item[],
  send: (ids: string[]) => PromiseLike<Answer>,
  onSaved: () => void,
) {
  const [draft, setDraft] = useState<Item[]>();
  const [unanswered, setUnanswered] = useState(0);
  const { run, problem } = useAction();
  const queue = useRef(Promise.resolve());
  if (draft && unanswered === 0 && keyOf(draft) === keyOf(saved)) setDraft(undefined);

  function change(items: Item[]) {
    setDraft(items);
    setUnanswered((count) => count + 1);
    queue.current = queue.current.then(async () => {
      if (!(await run(send(items.map(({ id }) => id))))) setDraft(undefined);
      setUnanswered((count) => count - 1);
      onSaved();
    });
  }

  return { items: draft ?? saved, change, problem, isSaving: unanswered > 0 };
}
