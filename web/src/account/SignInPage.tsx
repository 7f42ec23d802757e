import { client } from "../api/client";
import { graphql } from "../api/graphql";
import { RefusalFields } from "../api/problem";
import { AccountForm } from "./AccountForm";
import { PasswordField, UsernameField } from "./fields";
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
  return (
    <AccountForm
      words={accountText.signIn}
      send={(input) => client.mutation(SessionCreate, { input })}
      onSignedIn={onSignedIn}
    >
      <UsernameField />
      <PasswordField />
    </AccountForm>
  );
}
