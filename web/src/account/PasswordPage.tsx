import { client } from "../api/client";
import { graphql } from "../api/graphql";
import { RefusalFields } from "../api/problem";
import { AccountForm } from "./AccountForm";
import { NewPasswordField } from "./fields";
import { accountText } from "./text";

const PasswordSet = graphql(
  `
    mutation PasswordSet($input: PasswordSetInput!) {
      result: passwordSet(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,
  [RefusalFields],
);

/** Where a set-password link leads: /password#CODE. */
export function PasswordPage({ onSignedIn }: { onSignedIn: () => void }) {
  return (
    <AccountForm
      words={accountText.setPassword}
      send={({ password }) =>
        client.mutation(PasswordSet, { input: { password, code: location.hash.slice(1) } })
      }
      onDone={onSignedIn}
    >
      <NewPasswordField />
    </AccountForm>
  );
}
