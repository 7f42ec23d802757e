import { Textarea } from "@mantine/core";
import { useInputState } from "@mantine/hooks";
import { client } from "../api/client";
import { graphql } from "../api/graphql";
import { RefusalFields } from "../api/problem";
import { FormDialog } from "../forms/FormDialog";
import { type ViolationKind, violationNames } from "../reservations/names";
import { standingText } from "./text";

const Appeal = graphql(
  `
    mutation Appeal($input: ReasonInput!) {
      result: violationAppeal(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,
  [RefusalFields],
);

type Props = { violation: { id: string; kind: ViolationKind }; onDone: () => void; onClose: () => void };

export function AppealDialog({ violation: { id, kind }, ...dialog }: Props) {
  const [reason, setReason] = useInputState("");
  const words = standingText.mine;
  return (
    <FormDialog
      {...dialog}
      title={words.appealTitle(violationNames[kind])}
      intro={words.appealIntro}
      submit={words.appealSend}
      send={() => client.mutation(Appeal, { input: { id, reason } })}
    >
      <Textarea
        label={words.appealWords}
        rows={4}
        required
        data-autofocus
        value={reason}
        onChange={setReason}
      />
    </FormDialog>
  );
}
