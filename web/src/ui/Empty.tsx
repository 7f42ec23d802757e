import { Stack, Text, ThemeIcon, Title } from "@mantine/core";
import type { Icon } from "@tabler/icons-react";
import type { ReactNode } from "react";

type Props = { icon: Icon; title: string; hint: string; children?: ReactNode };

/** Says why there is nothing to show, and what to do about it. */
export function Empty({ icon: Picture, title, hint, children }: Props) {
  return (
    <Stack align="center" gap="sm" maw={460} mx="auto" px="md" py={64} ta="center">
      <ThemeIcon variant="light" size={56} radius="xl">
        <Picture size={28} stroke={1.6} />
      </ThemeIcon>
      <Title order={2} size="h3">
        {title}
      </Title>
      <Text c="dimmed">{hint}</Text>
      {children}
    </Stack>
  );
}
