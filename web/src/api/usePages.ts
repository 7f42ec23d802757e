import type { TadaDocumentNode } from "gql.tada";
import { useEffect, useEffectEvent, useRef, useState } from "react";
import { stringifyVariables } from "urql";
import { useOnReconnect } from "../live/useOnReconnect";
import { useOnReturn } from "../ui/useOnReturn";
import { client } from "./client";
import { describeFailure, type Problem } from "./problem";
import type { Load } from "./useLoad";

type Connection<Item> = { nodes: Item[]; pageInfo: { hasNextPage: boolean; endCursor: string | null } };

export type Pages<Item> = Load<Item[]> & { more: (() => void) | undefined; pending: boolean };

type Shown<Item> = { items?: Item[]; pages: number; after?: string | null; problem?: Problem };

/** Reads a connection a page at a time. The query takes `$after`, and `pick` finds the connection in its answer. */
export function usePages<Data, Variables extends { after?: string | null }, Item>(
  query: TadaDocumentNode<Data, Variables>,
  variables: NoInfer<Omit<Variables, "after">>,
  pick: (data: Data) => Connection<Item> | null | undefined,
): Pages<Item> {
  const [shown, setShown] = useState<Shown<Item>>({ pages: 0 });
  const [pending, setPending] = useState(false);
  const latest = useRef(0);

  async function read(from: Shown<Item>, pages: number) {
    const request = ++latest.current;
    setPending(true);
    let next = from;
    do {
      const { data, error } = await client.query<Data>(query, { ...variables, after: next.after });
      if (request !== latest.current) return;
      const page = data && pick(data);
      next = error
        ? { ...next, problem: describeFailure(error) }
        : {
            items: [...(next.items ?? []), ...(page?.nodes ?? [])],
            pages: next.pages + 1,
            after: page?.pageInfo.hasNextPage ? page.pageInfo.endCursor : undefined,
          };
    } while (!next.problem && next.after && next.pages < pages);
    setShown(next);
    setPending(false);
  }

  const start = useEffectEvent((_search: string) => void read({ pages: 0 }, 1));
  const search = stringifyVariables(variables);
  useEffect(() => start(search), [search]);

  // Every page shown is read again, so that the list keeps its length and the reader their place.
  const reload = () => void read({ pages: 0 }, shown.pages);
  useOnReturn(reload);
  useOnReconnect(reload);

  const more = shown.after ? () => void read(shown, shown.pages + 1) : undefined;
  return { data: shown.items, problem: shown.problem, reload, more, pending };
}
