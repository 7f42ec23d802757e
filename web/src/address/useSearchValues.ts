import { useSearchParams } from "wouter";

/** Choices kept after the address's "?", so that they can be linked to and come back to. */
export function useSearchValues<Name extends string>() {
  type Values = Partial<Record<Name, string>>;
  const [search, setSearch] = useSearchParams();
  const values = Object.fromEntries(search) as Values;

  /** Adds no step to the history. Undefined removes a value; an empty one stays. */
  function change(changes: Values) {
    const all = Object.entries({ ...values, ...changes });
    const kept = all.filter((pair): pair is [string, string] => pair[1] !== undefined);
    setSearch(kept, { replace: true });
  }

  const clear = search.size > 0 ? () => setSearch({}, { replace: true }) : undefined;
  return { values, change, clear };
}
