import { Alert, List, Text } from "@mantine/core";
import { IconAlertTriangle } from "@tabler/icons-react";
import { useMemo, useState } from "react";
import { useClient } from "urql";
import { FormDialog } from "../../forms/FormDialog";
import { text } from "../../text";
import { ProblemAlert } from "../../ui/ProblemAlert";
import type { Bench } from "../bench";
import { someLabels } from "../Flaws";
import { SavePlan, storedPlan } from "../operations";
import { editorText } from "../text";
import { ConflictDialog } from "./ConflictDialog";
import { prepareSave } from "./request";

export type SaveProps = { roomId: string; bench: Bench; onClose: () => void };

const words = editorText.save;

/** Says what saving will do, and does it in one request. */
export function SaveDialog(props: SaveProps) {
  const { roomId, bench, onClose } = props;
  const { stored, plan } = bench.draft;
  const client = useClient();
  const [overtaken, setOvertaken] = useState(false);
  const { input, fits, added, changed, retired } = useMemo(
    () => prepareSave(roomId, stored, plan),
    [roomId, stored, plan],
  );
  if (overtaken) return <ConflictDialog {...props} />;

  async function send() {
    const answer = await client.mutation(SavePlan, { input });
    const { room, userErrors } = answer.data?.result ?? {};
    if (room && !answer.error) bench.dispatch({ type: "rebase", stored: storedPlan(room), since: plan });
    setOvertaken(userErrors?.[0]?.code === "INVALID_STATE");
    return answer;
  }

  return (
    <FormDialog
      title={words.title}
      intro={words.intro(plan.seats.length)}
      submit={retired.length > 0 ? words.retire(retired.length) : text.save}
      danger={retired.length > 0}
      send={send}
      onClose={onClose}
    >
      {added + changed > 0 && (
        <List size="sm">
          {added > 0 && <List.Item>{words.added(added)}</List.Item>}
          {changed > 0 && <List.Item>{words.changed(changed)}</List.Item>}
        </List>
      )}
      {retired.length > 0 && (
        <Alert color="danger" icon={<IconAlertTriangle />} title={words.retired(retired.length)} p="sm">
          <Text size="sm" fw={600} mb={4} style={{ overflowWrap: "anywhere" }}>
            {someLabels(retired, 12)}
          </Text>
          {words.retiredHint}
        </Alert>
      )}
      {!fits && <ProblemAlert problem={words.tooLarge} />}
    </FormDialog>
  );
}
