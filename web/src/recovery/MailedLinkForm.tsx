import { Alert, Anchor, TextInput, type TextInputProps } from "@mantine/core";
import { useState } from "react";
import { Link } from "wouter";
import { AccountForm } from "../account/AccountForm";
import type { Answer } from "../api/useAction";
import { recoveryText } from "./text";

type Props = {
  words: { title: string; intro: string; submit: string; sent: string };
  field: TextInputProps;
  send: (entered: string) => PromiseLike<Answer>;
};

/** Asks for a link by mail. The form stays, for whoever mistyped. */
export function MailedLinkForm({ words, field, send }: Props) {
  const [sent, setSent] = useState(false);
  return (
    <AccountForm
      words={words}
      help={
        <Anchor component={Link} href="/" inherit>
          {recoveryText.back}
        </Anchor>
      }
      secondary={sent}
      send={({ username }) => send(username)}
      onDone={() => setSent(true)}
    >
      <TextInput
        name="username"
        size="md"
        required
        withAsterisk={false}
        autoCapitalize="none"
        onChange={() => setSent(false)}
        {...field}
      />
      {sent && <Alert title={recoveryText.checkMail}>{words.sent}</Alert>}
    </AccountForm>
  );
}
