import { Anchor, Button, Divider, Group } from "@mantine/core";
import { Link } from "wouter";
import { client } from "../api/client";
import { graphql } from "../api/graphql";
import { RefusalFields } from "../api/problem";
import { ProblemAlert } from "../ui/ProblemAlert";
import { AccountForm } from "./AccountForm";
import { PasswordField, UsernameField } from "./fields";
import { providerAddress, providerProblem, useSignInOptions } from "./signInOptions";
import { accountText } from "./text";

const SessionCreate = graphql(
  `
    mutation SessionCreate($input: SessionCreateInput!) {
      result: sessionCreate(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,
  [RefusalFields],
);

export function SignInPage({ onSignedIn }: { onSignedIn: () => void }) {
  const options = useSignInOptions();
  const links = (
    <Group justify="center" gap="lg">
      <Anchor component={Link} href="/forgot" inherit>
        {accountText.forgot}
      </Anchor>
      {options?.registration && (
        <Anchor component={Link} href="/register" inherit>
          {accountText.register}
        </Anchor>
      )}
    </Group>
  );
  return (
    <AccountForm
      words={accountText.signIn}
      help={options?.mail ? links : options && accountText.askDesk}
      secondary={!!options?.provider}
      send={({ username, password }) => client.mutation(SessionCreate, { input: { username, password } })}
      onDone={onSignedIn}
    >
      {options?.provider && (
        <>
          <ProblemAlert problem={providerProblem(accountText.providerFailed)} />
          <Button component="a" href={providerAddress()} size="md">
            {accountText.signInWith(options.provider)}
          </Button>
          <Divider label={accountText.orPassword} />
        </>
      )}
      <UsernameField />
      <PasswordField />
    </AccountForm>
  );
}
