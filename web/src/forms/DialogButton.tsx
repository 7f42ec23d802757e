import { Button, type ButtonProps } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import type { ReactNode } from "react";

type Props = ButtonProps & { name: string; "aria-label"?: string; dialog: (close: () => void) => ReactNode };

/** A button, and the dialog that it opens. The dialog starts afresh each time. */
export function DialogButton({ name, dialog, ...button }: Props) {
  const [opened, { open, close }] = useDisclosure();
  return (
    <>
      <Button variant="default" {...button} onClick={open}>
        {name}
      </Button>
      {opened && dialog(close)}
    </>
  );
}
