import { Button, Center, Paper, Stack, Text, Title } from "@mantine/core";
import { useDocumentTitle } from "@mantine/hooks";
import type { ReactNode, SubmitEvent } from "react";
import { type Answer, useAction } from "../api/useAction";
import { text } from "../text";
import { Brand } from "../ui/Brand";
import { ProblemAlert } from "../ui/ProblemAlert";
import { LanguageSwitch } from "./LanguageSwitch";

type Props = {
  words: { title: string; intro: string; submit: string };
  help?: ReactNode;
  /** Says that something else on the page is the likelier next step. */
  secondary?: boolean;
  send: (entered: { username: string; password: string; name: string }) => PromiseLike<Answer>;
  onDone: () => void;
  children: ReactNode;
};

/** The page around each form for someone who is not signed in. */
export function AccountForm({ words, help, secondary, send, onDone, children }: Props) {
  const { run, pending, problem } = useAction();
  useDocumentTitle(text.pageTitle(words.title));

  async function submit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const field = (name: string) => String(form.get(name) ?? "");
    if (await run(send({ username: field("username"), password: field("password"), name: field("name") })))
      onDone();
  }

  return (
    <Center component="main" mih="90dvh" p="md">
      <Stack w="100%" maw={400} gap="lg">
        <Center>
          <Brand />
        </Center>
        <Paper component="form" onSubmit={submit} p="xl" shadow="xs">
          <Stack>
            <div>
              <Title size="h2">{words.title}</Title>
              <Text c="dimmed" size="sm" mt={4}>
                {words.intro}
              </Text>
            </div>
            {children}
            <ProblemAlert problem={problem} />
            <Button
              type="submit"
              size="md"
              mt="xs"
              variant={secondary ? "default" : undefined}
              loading={pending}
            >
              {words.submit}
            </Button>
          </Stack>
        </Paper>
        {help && (
          <Text component="div" c="dimmed" size="sm" ta="center">
            {help}
          </Text>
        )}
        <LanguageSwitch />
      </Stack>
    </Center>
  );
}
