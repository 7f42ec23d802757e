import { Button, Group, Stack, Text } from "@mantine/core";
import { type SubmitEvent, useState } from "react";
import { client } from "../api/client";
import { graphql } from "../api/graphql";
import { RefusalFields } from "../api/problem";
import { useAction } from "../api/useAction";
import { Card } from "../ui/Card";
import { ProblemAlert } from "../ui/ProblemAlert";
import { NewPasswordField, PasswordField } from "./fields";
import { settingsText } from "./settingsText";
import { useViewer } from "./viewer";

const PasswordChange = graphql(
  `
    mutation PasswordChange($input: PasswordChangeInput!) {
      result: passwordChange(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,
  [RefusalFields],
);

export function PasswordCard() {
  const { username } = useViewer();
  const { run, pending, problem } = useAction();
  const [changed, setChanged] = useState(false);

  async function submit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    const form = event.currentTarget;
    const entered = new FormData(form);
    const input = {
      currentPassword: String(entered.get("current")),
      password: String(entered.get("password")),
    };
    const done = await run(client.mutation(PasswordChange, { input }));
    setChanged(done);
    if (done) form.reset();
  }

  return (
    <Card title={settingsText.password} hint={settingsText.passwordHint}>
      <form onSubmit={submit}>
        {/* It tells a password manager whose password this is. */}
        <input hidden readOnly autoComplete="username" value={username} />
        <Stack>
          <PasswordField name="current" label={settingsText.currentPassword} />
          <NewPasswordField />
          <ProblemAlert problem={problem && { ...problem, title: settingsText.passwordKept }} />
          <Group>
            <Button type="submit" variant="default" loading={pending}>
              {settingsText.changePassword}
            </Button>
            <Text size="sm" role="status">
              {changed && settingsText.passwordChanged}
            </Text>
          </Group>
        </Stack>
      </form>
    </Card>
  );
}
