import { Group, Stack, Title } from "@mantine/core";
import { type ReactNode, useId } from "react";

type Props = { title: string; more?: ReactNode; children: ReactNode };

/** A part of a card, a panel or a dialog, under a small heading. */
export function Part({ title, more, children }: Props) {
  const heading = useId();
  return (
    <Stack component="section" aria-labelledby={heading} gap="xs">
      <Group justify="space-between" fz="sm">
        <Title id={heading} order={3} fz="sm" c="dimmed">
          {title}
        </Title>
        {more}
      </Group>
      {children}
    </Stack>
  );
}
