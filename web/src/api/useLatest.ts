import type { TadaDocumentNode } from "gql.tada";
import { useCallback, useEffect, useRef, useState } from "react";
import type { AnyVariables } from "urql";
import { client } from "./client";
import { describeFailure, type Problem } from "./problem";
import type { Load } from "./useLoad";

/** Runs a query whose `reload` always reads afresh, as news of a change needs. `variables` must keep its identity. */
export function useLatest<Data, Variables extends AnyVariables>(
  query: TadaDocumentNode<Data, Variables>,
  variables: NoInfer<Variables>,
): Load<Data> {
  const [data, setData] = useState<Data>();
  const [problem, setProblem] = useState<Problem>();
  const reading = useRef<{ unsubscribe: () => void }>(undefined);

  const reload = useCallback(() => {
    // A read that is under way may predate the change, and urql would answer this one with it.
    reading.current?.unsubscribe();
    reading.current = client.query<Data>(query, variables).subscribe(({ data, error }) => {
      if (data && !error) setData(data);
      setProblem(error && describeFailure(error));
    });
  }, [query, variables]);

  useEffect(() => {
    reload();
    return () => reading.current?.unsubscribe();
  }, [reload]);
  return { data, problem, reload };
}
