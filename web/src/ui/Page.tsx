import { Anchor, Container, Group, Stack, Text, Title } from "@mantine/core";
import { useDocumentTitle } from "@mantine/hooks";
import { IconChevronLeft } from "@tabler/icons-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { text } from "../text";

type Props = {
  title: string;
  intro?: ReactNode;
  /** The list that this page is one item of. */
  back?: { href: string; name: string };
  actions?: ReactNode;
  narrow?: boolean;
  children: ReactNode;
};

/** A page that scrolls, under its heading. */
export function Page({ title, intro, back, actions, narrow, children }: Props) {
  useDocumentTitle(text.pageTitle(title));
  return (
    <Container size={narrow ? 720 : 1080} w="100%" py={{ base: "lg", sm: "xl" }}>
      <Stack gap="lg">
        <Group justify="space-between" align="flex-end">
          <div>
            {back && (
              <Anchor component={Link} href={back.href} size="sm" display="inline-flex" ml={-4} mb={4}>
                <IconChevronLeft size={20} stroke={1.6} />
                {back.name}
              </Anchor>
            )}
            <Title size="h2" style={{ overflowWrap: "anywhere" }}>
              {title}
            </Title>
            {intro && <Text c="dimmed">{intro}</Text>}
          </div>
          {actions && <Group gap="xs">{actions}</Group>}
        </Group>
        {children}
      </Stack>
    </Container>
  );
}
