import { Button, Group, Modal, Stack, Text } from "@mantine/core";
import type { ReactNode, SubmitEvent } from "react";
import { type Answer, useAction } from "../api/useAction";
import { text } from "../text";
import { ProblemAlert } from "../ui/ProblemAlert";
import { type Fields, useBlame } from "./useBlame";

export type DialogProps = {
  title: string;
  intro?: ReactNode;
  submit: string;
  /** Marks an action that takes something from someone. */
  danger?: boolean;
  /** Runs once the server has accepted it, before `onClose`. */
  onDone?: () => void;
  onClose: () => void;
  children?: ReactNode;
};

type Props = DialogProps & {
  send: () => PromiseLike<Answer>;
  /** It is validated first, and a refusal shows at the field that it names. */
  form?: Fields;
  /** For a dialog that its owner replaces with the next one. */
  stayOpen?: boolean;
};

/** A dialog around one mutation. It is open while it is rendered, and a refusal leaves what was typed. */
export function FormDialog({
  title,
  intro,
  submit,
  danger,
  send,
  form,
  stayOpen,
  onDone,
  onClose,
  children,
}: Props) {
  const { run, pending, problem } = useAction();
  const unblamed = useBlame(form, problem);

  async function onSubmit(event: SubmitEvent) {
    event.preventDefault();
    // React passes events up through portals, and a dialog may be opened from inside another form.
    event.stopPropagation();
    if (form?.validate().hasErrors || !(await run(send()))) return;
    onDone?.();
    if (!stayOpen) onClose();
  }

  return (
    <Modal opened title={title} onClose={onClose} closeOnClickOutside={false}>
      <form onSubmit={onSubmit}>
        <Stack>
          {intro && <Text size="sm">{intro}</Text>}
          {children}
          <ProblemAlert problem={unblamed} />
          <Group justify="flex-end" gap="xs">
            <Button variant="default" onClick={onClose}>
              {text.cancel}
            </Button>
            <Button type="submit" color={danger ? "danger" : undefined} loading={pending}>
              {submit}
            </Button>
          </Group>
        </Stack>
      </form>
    </Modal>
  );
}
