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
      send={(entered) =>
        client.mutation(AdminCreate, { input: { ...entered, code: location.hash.slice(1) } })
      }
      onSignedIn={onSignedIn}
    >
      <UsernameField />
      <NewPasswordField />
    </AccountForm>
  );
}
