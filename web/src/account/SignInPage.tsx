import { client } from "../api/client";
import { graphql } from "../api/graphql";
import { RefusalFields } from "../api/problem";
import { text } from "../text";
import { AccountForm } from "./AccountForm";
import { PasswordField, UsernameField } from "./fields";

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
  return (
    <AccountForm
      words={text.account.signIn}
      send={(input) => client.mutation(SessionCreate, { input })}
      onSignedIn={onSignedIn}
    >
      <UsernameField />
      <PasswordField />
    </AccountForm>
  );
}
