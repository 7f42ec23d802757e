import type { TadaDocumentNode } from "gql.tada";
import { useState } from "react";
import { type AnyVariables, stringifyVariables, useQuery } from "urql";
import { useOnReconnect } from "../live/useOnReconnect";
import { useOnReturn } from "../ui/useOnReturn";
import { describeFailure, type Problem } from "./problem";

export type Load<Data> = { data: Data | undefined; problem: Problem | undefined; reload: () => void };

/** Runs a query, and again whenever the page may have missed a change. The last answer stays meanwhile. */
export function useLoad<Data, Variables extends AnyVariables>(
  query: TadaDocumentNode<Data, Variables>,
  variables: NoInfer<Variables>,
): Load<Data> {
  const [{ data, error, fetching, stale }, execute] = useQuery<Data>({ query, variables });
  // urql first hands a new page the answer that the last page had, from before whatever that page saved.
  const [answered, setAnswered] = useState(false);
  if (!answered && !fetching && !stale) setAnswered(true);
  // urql drops the answer when a reload fails, which would take the page's forms with it.
  const [last, setLast] = useState<{ question: string; data: Data }>();
  const question = stringifyVariables(variables);
  if (answered && data && !fetching && data !== last?.data) setLast({ question, data });
  const reload = () => execute();
  useOnReturn(reload);
  useOnReconnect(reload);
  if (!answered) return { data: undefined, problem: undefined, reload };
  return {
    data: data ?? (last?.question === question ? last.data : undefined),
    problem: error && describeFailure(error),
    reload,
  };
}
