import type { ButtonProps } from "@mantine/core";
import type { Answer } from "../api/useAction";
import { text } from "../text";
import { DialogButton } from "./DialogButton";
import { FormDialog } from "./FormDialog";

type Props = ButtonProps & {
  name?: string;
  question: string;
  /** What is lost. */
  hint: string;
  send: () => PromiseLike<Answer>;
  onDone: () => void;
};

export function DeleteButton({ name = text.delete, question, hint, send, onDone, ...button }: Props) {
  return (
    <DialogButton
      {...button}
      name={name}
      c="var(--alarm)"
      dialog={(close) => (
        <FormDialog
          title={question}
          intro={hint}
          submit={text.delete}
          danger
          send={send}
          onDone={onDone}
          onClose={close}
        />
      )}
    />
  );
}
