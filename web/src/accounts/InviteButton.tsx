import { Button, Modal, Stack, Text } from "@mantine/core";
import { useState } from "react";
import { useSignInOptions } from "../account/signInOptions";
import { client } from "../api/client";
import { graphql } from "../api/graphql";
import { RefusalFields } from "../api/problem";
import { DialogButton } from "../forms/DialogButton";
import { FormDialog } from "../forms/FormDialog";
import { text } from "../text";
import { accountsText } from "./text";

const UsersInvite = graphql(
  `
    mutation UsersInvite($ids: [ID!]) {
      result: usersInvite(input: { ids: $ids }) {
        count
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,
  [RefusalFields],
);

/** Invites one person, or everyone who cannot sign in yet. It is there only if mail can be sent. */
export function InviteButton({ id }: { id?: string }) {
  const words = id ? accountsText.inviteOne : accountsText.inviteAll;
  const [count, setCount] = useState<number>();
  if (!useSignInOptions()?.mail) return null;

  async function send() {
    const answer = await client.mutation(UsersInvite, { ids: id ? [id] : null });
    if (answer.data?.result.userErrors.length === 0) setCount(answer.data.result.count);
    return answer;
  }

  return (
    <>
      <DialogButton
        name={words.name}
        dialog={(close) => (
          <FormDialog
            title={words.name}
            intro={words.hint}
            submit={accountsText.invite}
            send={send}
            onClose={close}
          />
        )}
      />
      <Modal opened={count !== undefined} title={words.name} onClose={() => setCount(undefined)}>
        <Stack>
          <Text size="sm">{accountsText.invited(count ?? 0)}</Text>
          <Button ml="auto" onClick={() => setCount(undefined)}>
            {text.close}
          </Button>
        </Stack>
      </Modal>
    </>
  );
}
