import type { TadaDocumentNode } from "gql.tada";
import { useCallback, useEffect, useRef, useState } from "react";
import { client } from "../api/client";
import { describeFailure, type Problem } from "../api/problem";
import type { Load } from "../api/useLoad";
import { useOnReturn } from "../ui/useOnReturn";
import { useFeed } from "./useFeed";

type Plain<Data> = TadaDocumentNode<Data, Record<string, never>>;

/** Runs a query, and again each time a subscription fires or may have been missed. The last answer stays. */
export function useLiveQuery<Data, Change>(query: Plain<Data>, subscription: Plain<Change>): Load<Data> {
  const [data, setData] = useState<Data>();
  const [problem, setProblem] = useState<Problem>();
  const reading = useRef<{ unsubscribe: () => void }>(undefined);

  const reload = useCallback(() => {
    // A read that is under way may predate the change, and urql would answer this one with it.
    reading.current?.unsubscribe();
    reading.current = client.query<Data>(query, {}).subscribe(({ data, error }) => {
      if (data && !error) setData(data);
      setProblem(error && describeFailure(error));
    });
  }, [query]);

  useEffect(reload, [reload]);
  useFeed({ subscription, onData: reload, onGap: reload });
  useOnReturn(reload);
  return { data, problem, reload };
}
