import { client } from "../api/client";
import { graphql } from "../api/graphql";
import { RefusalFields } from "../api/problem";
import { AccountForm } from "./AccountForm";
import { NewPasswordField, UsernameField } from "./fields";
import { accountText } from "./text";

const AdminCreate = graphql(
  `
    mutation AdminCreate($input: AdminCreateInput!) {
      result: adminCreate(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,
  [RefusalFields],
);

/** Where the link that a new server prints leads: /setup#CODE. */
export function SetupPage({ onSignedIn }: { onSignedIn: () => void }) {
  return (
    <AccountForm
      words={accountText.setup}
      send={({ username, password }) =>
        client.mutation(AdminCreate, { input: { username, password, code: location.hash.slice(1) } })
      }
      onDone={onSignedIn}
    >
      <UsernameField />
      <NewPasswordField />
    </AccountForm>
  );
}
