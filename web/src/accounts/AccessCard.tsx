import { Group } from "@mantine/core";
import { SessionsRevoke } from "../account/access";
import { client } from "../api/client";
import type { Answer } from "../api/useAction";
import { DialogButton } from "../forms/DialogButton";
import { FormDialog } from "../forms/FormDialog";
import { personName } from "../forms/PersonSelect";
import { Card } from "../ui/Card";
import type { Account } from "./account";
import { InviteButton } from "./InviteButton";
import { linkText } from "./linkText";
import { AccountUnlink, AccountUpdate } from "./mutations";
import { PasswordLinkDialog } from "./PasswordLinkDialog";
import { accountsText } from "./text";

export function AccessCard({ account, reload }: { account: Account; reload: () => void }) {
  const { id, active, email, linked } = account;

  const confirmed = (
    words: typeof accountsText.deactivate,
    send: () => PromiseLike<Answer>,
    danger = true,
  ) => (
    <DialogButton
      name={words.name}
      dialog={(close) => (
        <FormDialog
          title={words.title(personName(account))}
          intro={words.hint}
          submit={words.name}
          danger={danger}
          send={send}
          onDone={reload}
          onClose={close}
        />
      )}
    />
  );

  return (
    <Card title={accountsText.access} hint={linked ? accountsText.linkedHint : accountsText.accessHint}>
      <Group gap="xs">
        {active && (
          <>
            <DialogButton
              name={linkText.name}
              dialog={(close) => <PasswordLinkDialog person={account} onClose={close} />}
            />
            {email && <InviteButton id={id} />}
            {confirmed(accountsText.signOut, () => client.mutation(SessionsRevoke, { id }))}
          </>
        )}
        {linked && confirmed(accountsText.unlink, () => client.mutation(AccountUnlink, { id }))}
        {confirmed(
          active ? accountsText.deactivate : accountsText.reactivate,
          () => client.mutation(AccountUpdate, { input: { id, active: !active } }),
          active,
        )}
      </Group>
    </Card>
  );
}
