import { useState } from "react";
import { client } from "../api/client";
import { FormDialog } from "../forms/FormDialog";
import type { Person } from "../forms/PersonSelect";
import { AccountFields, useAccountForm } from "./AccountFields";
import { AccountCreate } from "./mutations";
import { PasswordLinkDialog } from "./PasswordLinkDialog";
import { accountsText } from "./text";

/** Creates an account, and then shows the link that sets its password. */
export function NewAccountDialog({ onDone, onClose }: { onDone: () => void; onClose: () => void }) {
  const form = useAccountForm();
  const [created, setCreated] = useState<Person | null>();

  async function send() {
    const answer = await client.mutation(AccountCreate, { input: form.values });
    setCreated(answer.data?.result.user);
    return answer;
  }

  if (created) return <PasswordLinkDialog person={created} atOnce onClose={onClose} />;
  return (
    <FormDialog
      title={accountsText.add}
      submit={accountsText.create}
      form={form}
      send={send}
      stayOpen
      onDone={onDone}
      onClose={onClose}
    >
      <AccountFields form={form} />
    </FormDialog>
  );
}
