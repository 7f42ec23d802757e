import { ActionIcon, Button, Text, useComputedColorScheme, useMantineColorScheme } from "@mantine/core";
import { IconMoon, IconSun } from "@tabler/icons-react";
import { Link } from "wouter";
import { useSignOut } from "../account/useSignOut";
import type { Viewer } from "../account/viewer";
import { ConnectionNotice } from "../live/ConnectionNotice";
import { Brand } from "../ui/Brand";
import { ProblemAlert } from "../ui/ProblemAlert";
import classes from "./Header.module.css";
import { shellText } from "./text";

export function Header({ viewer }: { viewer: Viewer }) {
  const { signOut, pending, problem } = useSignOut();
  const { toggleColorScheme } = useMantineColorScheme();
  const OtherScheme = useComputedColorScheme() === "dark" ? IconSun : IconMoon;

  return (
    <>
      <header className={classes.header}>
        <Link href="/" className={classes.home}>
          <Brand />
        </Link>
        <Text size="sm" c="dimmed" truncate>
          {viewer.name ?? viewer.username}
        </Text>
        <ActionIcon
          variant="subtle"
          color="gray"
          size="lg"
          aria-label={shellText.switchColours}
          onClick={toggleColorScheme}
        >
          <OtherScheme size={19} />
        </ActionIcon>
        <Button variant="default" size="xs" flex="none" loading={pending} onClick={signOut}>
          {shellText.signOut}
        </Button>
        <div className={classes.notice} role="status">
          <ConnectionNotice />
        </div>
      </header>
      <ProblemAlert problem={problem} />
    </>
  );
}
