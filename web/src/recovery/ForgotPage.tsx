import { client } from "../api/client";
import { graphql } from "../api/graphql";
import { RefusalFields } from "../api/problem";
import { MailedLinkForm } from "./MailedLinkForm";
import { recoveryText } from "./text";

const ResetRequest = graphql(
  `
    mutation PasswordResetRequest($username: String!) {
      result: passwordResetRequest(input: { username: $username }) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,
  [RefusalFields],
);

export function ForgotPage() {
  return (
    <MailedLinkForm
      words={recoveryText.forgot}
      field={{ label: recoveryText.usernameOrAddress, autoComplete: "username" }}
      send={(username) => client.mutation(ResetRequest, { username })}
    />
  );
}
