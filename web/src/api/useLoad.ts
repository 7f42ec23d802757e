import type { TadaDocumentNode } from "gql.tada";
import { type AnyVariables, useQuery } from "urql";
import { useOnReconnect } from "../live/useOnReconnect";
import { useOnReturn } from "../ui/useOnReturn";
import { describeFailure, type Problem } from "./problem";

export type Load<Data> = { data: Data | undefined; problem: Problem | undefined; reload: () => void };

/** Runs a query, and again whenever the page may have missed a change. The last answer stays meanwhile. */
export function useLoad<Data, Variables extends AnyVariables>(
  query: TadaDocumentNode<Data, Variables>,
  variables: NoInfer<Variables>,
): Load<Data> {
  const [{ data, error }, execute] = useQuery<Data>({ query, variables });
  const reload = () => execute();
  useOnReturn(reload);
  useOnReconnect(reload);
  return { data, problem: error && describeFailure(error), reload };
}
