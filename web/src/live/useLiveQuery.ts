import type { TadaDocumentNode } from "gql.tada";
import { useLatest } from "../api/useLatest";
import type { Load } from "../api/useLoad";
import { useOnReturn } from "../ui/useOnReturn";
import { useFeed } from "./useFeed";

type Plain<Data> = TadaDocumentNode<Data, Record<string, never>>;

const noVariables = {};

/** Runs a query, and again each time a subscription fires or may have been missed. The last answer stays. */
export function useLiveQuery<Data, Change>(query: Plain<Data>, subscription: Plain<Change>): Load<Data> {
  const load = useLatest(query, noVariables);
  useFeed({ subscription, onData: load.reload, onGap: load.reload });
  useOnReturn(load.reload);
  return load;
}
