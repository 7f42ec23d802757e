import { Group, Paper, Stack, Text, Title } from "@mantine/core";
import { type ReactNode, useId } from "react";

type Props = { title: string; hint?: ReactNode; actions?: ReactNode; children: ReactNode };

/** A part of a page, with a heading of its own. */
export function Card({ title, hint, actions, children }: Props) {
  const heading = useId();
  return (
    <Paper component="section" aria-labelledby={heading} p={{ base: "md", sm: "lg" }}>
      <Stack>
        <Group justify="space-between" align="flex-start">
          <div>
            <Title id={heading} order={2} size="h4">
              {title}
            </Title>
            {hint && (
              <Text size="sm" c="dimmed">
                {hint}
              </Text>
            )}
          </div>
          {actions && <Group gap="xs">{actions}</Group>}
        </Group>
        {children}
      </Stack>
    </Paper>
  );
}
