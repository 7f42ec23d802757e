import type { ReactNode } from "react";
import type { Load } from "../api/useLoad";
import { LoadFailure } from "./LoadFailure";
import { Loading } from "./Loading";

type Props<Data> = { load: Load<Data>; children: (data: Data) => ReactNode };

/** Shows an answer once it is there, or why it is not. */
export function Loaded<Data>({ load: { data, problem, reload }, children }: Props<Data>) {
  if (data) return children(data);
  return problem ? <LoadFailure problem={problem} onRetry={reload} /> : <Loading />;
}
