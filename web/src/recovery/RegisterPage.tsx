import { TextInput } from "@mantine/core";
import { useHash } from "@mantine/hooks";
import { navigate } from "wouter/use-browser-location";
import { AccountForm } from "../account/AccountForm";
import { NewPasswordField } from "../account/fields";
import { useSignInOptions } from "../account/signInOptions";
import { client } from "../api/client";
import { graphql } from "../api/graphql";
import { RefusalFields } from "../api/problem";
import { apiLanguage, language } from "../text/language";
import { MailedLinkForm } from "./MailedLinkForm";
import { recoveryText } from "./text";

const RegistrationRequest = graphql(
  `
    mutation RegistrationRequest($email: String!) {
      result: registrationRequest(input: { email: $email }) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,
  [RefusalFields],
);

const RegistrationComplete = graphql(
  `
    mutation RegistrationComplete($input: RegistrationInput!) {
      result: registrationComplete(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,
  [RefusalFields],
);

/** Asks for an address; or, at /register#CODE, makes the account of one that is proved. */
export function RegisterPage() {
  const code = useHash({ getInitialValueInEffect: false })[0].slice(1);
  const domains = useSignInOptions()?.registrationDomains.join(", ");
  if (!code) {
    return (
      <MailedLinkForm
        words={recoveryText.register}
        field={{
          type: "email",
          label: recoveryText.address,
          description: domains && recoveryText.domains(domains),
          autoComplete: "email",
        }}
        send={(email) => client.mutation(RegistrationRequest, { email })}
      />
    );
  }
  return (
    <AccountForm
      words={recoveryText.complete}
      send={({ name, password }) =>
        client.mutation(RegistrationComplete, {
          input: { code, name, password, language: apiLanguage[language] },
        })
      }
      onDone={() => navigate("/", { replace: true })}
    >
      <TextInput name="name" size="md" label={recoveryText.name} autoComplete="name" />
      <NewPasswordField />
    </AccountForm>
  );
}
