import type { ButtonProps } from "@mantine/core";
import type { ComponentProps } from "react";
import { DialogButton } from "./DialogButton";
import { ReasonDialog } from "./ReasonDialog";

/** What an action is called, and what it does. */
type ActionWords = { name: string; intro: string };

type Props = Pick<ComponentProps<typeof ReasonDialog>, "send" | "onDone" | "danger"> &
  Pick<ButtonProps, "size"> & {
    words: ActionWords;
    /** Whom or what it is done to. */
    subject: string;
  };

/** An action that needs nothing but its reason. */
export function ReasonButton({ words: { name, intro }, subject, size = "xs", ...dialog }: Props) {
  return (
    <DialogButton
      name={name}
      size={size}
      c={dialog.danger ? "var(--alarm)" : undefined}
      dialog={(close) => (
        <ReasonDialog
          {...dialog}
          title={`${name} · ${subject}`}
          intro={intro}
          submit={name}
          onClose={close}
        />
      )}
    />
  );
}
