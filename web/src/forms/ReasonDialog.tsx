import { Textarea } from "@mantine/core";
import { useInputState } from "@mantine/hooks";
import type { Answer } from "../api/useAction";
import { text } from "../text";
import { type DialogProps, FormDialog } from "./FormDialog";

type Props = DialogProps & { send: (reason: string) => PromiseLike<Answer> };

/** A dialog for an action that goes on record with its reason. */
export function ReasonDialog({ send, children, ...dialog }: Props) {
  const [reason, setReason] = useInputState("");
  return (
    <FormDialog {...dialog} send={() => send(reason)}>
      {children}
      <Textarea
        label={text.reason}
        description={text.reasonHint}
        required
        data-autofocus
        value={reason}
        onChange={setReason}
      />
    </FormDialog>
  );
}
