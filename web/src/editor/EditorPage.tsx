import { useQuery } from "urql";
import { useIdInAddress } from "../address/useIdInAddress";
import { describeFailure } from "../api/problem";
import { Loaded } from "../ui/Loaded";
import { Loading } from "../ui/Loading";
import { NotFound } from "../ui/NotFound";
import { Editor } from "./Editor";
import { EditorQuery } from "./operations";
import { editorText } from "./text";

/** Reads the plan once. What others change after that comes to light on saving, and is merged then. */
export function EditorPage() {
  const id = useIdInAddress();
  const [{ data, error, fetching, stale }, reload] = useQuery({
    query: EditorQuery,
    variables: { id, withImage: true },
  });
  // The editor keeps what it starts from, so that must not be the answer to an earlier visit.
  if (fetching || stale) return <Loading />;
  // A plan that came only in part must not be edited: saving it would retire the rest.
  const load = {
    data: error ? undefined : data,
    problem: error && describeFailure(error),
    reload: () => reload(),
  };
  return (
    <Loaded load={load}>
      {({ room }) => (room ? <Editor key={room.id} room={room} /> : <NotFound {...editorText.noRoom} />)}
    </Loaded>
  );
}
