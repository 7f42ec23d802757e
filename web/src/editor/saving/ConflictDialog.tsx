import { useClient } from "urql";
import type { Answer } from "../../api/useAction";
import { FormDialog } from "../../forms/FormDialog";
import { EditorQuery, storedPlan } from "../operations";
import { editorText } from "../text";
import type { SaveProps } from "./SaveDialog";

/** The way on after the server has refused a draft whose plan has since changed. */
export function ConflictDialog({ roomId, bench: { draft, dispatch }, onClose }: SaveProps) {
  const client = useClient();

  async function merge(): Promise<Answer> {
    const { data, error } = await client.query(EditorQuery, { id: roomId, withImage: false });
    if (error) return { error };
    if (!data?.room)
      return {
        data: {
          result: { userErrors: [{ code: "NOT_FOUND", message: editorText.noRoom.title, field: null }] },
        },
      };
    dispatch({ type: "rebase", stored: storedPlan(data.room), since: draft.stored.plan });
    return {};
  }

  const words = editorText.save;
  return (
    <FormDialog
      title={words.conflict}
      intro={words.conflictHint}
      submit={words.merge}
      send={merge}
      onClose={onClose}
    />
  );
}
