import { Button, type ButtonProps } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import { type ReactNode, useRef } from "react";

type Props = ButtonProps & { name: string; "aria-label"?: string; dialog: (close: () => void) => ReactNode };

/** A button, and the dialog that it opens. The dialog starts afresh each time. */
export function DialogButton({ name, dialog, ...button }: Props) {
  const opener = useRef<HTMLButtonElement>(null);
  const [opened, { open, close }] = useDisclosure(false, {
    // Until the dialog has gone it keeps the focus.
    onClose: () => requestAnimationFrame(() => opener.current?.focus()),
  });
  return (
    <>
      <Button ref={opener} variant="default" {...button} onClick={open}>
        {name}
      </Button>
      {opened && dialog(close)}
    </>
  );
}
