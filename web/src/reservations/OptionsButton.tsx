import { ActionIcon } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import { IconDots } from "@tabler/icons-react";
import { useRef } from "react";
import { lazy } from "../ui/lazy";
import type { Reservation } from "./reservation";
import { reservationText } from "./text";

const StayOptions = lazy(async () => (await import("./StayOptions")).StayOptions);

export function OptionsButton({ reservation }: { reservation: Reservation }) {
  const button = useRef<HTMLButtonElement>(null);
  // One dialog gives way to the next, so none of them knows where the focus came from.
  const [opened, { open, close }] = useDisclosure(false, {
    onClose: () => requestAnimationFrame(() => button.current?.focus()),
  });

  return (
    <>
      <ActionIcon
        ref={button}
        variant="default"
        size="input-sm"
        aria-label={reservationText.more}
        aria-haspopup="dialog"
        onClick={open}
      >
        <IconDots size={20} />
      </ActionIcon>
      {opened && <StayOptions reservation={reservation} onClose={close} />}
    </>
  );
}
