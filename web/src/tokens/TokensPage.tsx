import { Button } from "@mantine/core";
import { IconKey, IconPlus } from "@tabler/icons-react";
import { useState } from "react";
import { client } from "../api/client";
import { usePages } from "../api/usePages";
import { deskText } from "../desk/text";
import { FormDialog } from "../forms/FormDialog";
import { homeZone, usePlaces } from "../forms/places";
import { Empty } from "../ui/Empty";
import { Page } from "../ui/Page";
import { Paged } from "../ui/Paged";
import { CreateDialog } from "./CreateDialog";
import { type NewToken, RevokeMutation, type Token, TokensQuery } from "./operations";
import { SecretDialog } from "./SecretDialog";
import { TokenTable } from "./TokenTable";
import { tokenText } from "./text";

export function TokensPage() {
  const tokens = usePages(TokensQuery, {}, (data) => data.tokens);
  const buildings = usePlaces().data?.buildings ?? [];
  const [isCreating, setCreating] = useState(false);
  const [created, setCreated] = useState<NewToken>();
  const [doomed, setDoomed] = useState<Token>();

  return (
    <Page
      title={deskText.sections.tokens}
      intro={tokenText.intro}
      actions={
        <Button leftSection={<IconPlus size={18} />} onClick={() => setCreating(true)}>
          {tokenText.create}
        </Button>
      }
    >
      <Paged pages={tokens} empty={<Empty icon={IconKey} title={tokenText.none} hint={tokenText.noneHint} />}>
        {(rows) => <TokenTable tokens={rows} usualZone={homeZone(buildings)} onRevoke={setDoomed} />}
      </Paged>

      {isCreating && (
        <CreateDialog
          buildings={buildings}
          onCreated={setCreated}
          onDone={tokens.reload}
          onClose={() => setCreating(false)}
        />
      )}
      {created && <SecretDialog token={created} onClose={() => setCreated(undefined)} />}
      {doomed && (
        <FormDialog
          title={tokenText.revokeTitle(doomed.name ?? tokenText.unnamed)}
          intro={tokenText.revokeIntro}
          submit={tokenText.revoke}
          danger
          send={() => client.mutation(RevokeMutation, { id: doomed.id })}
          onDone={tokens.reload}
          onClose={() => setDoomed(undefined)}
        />
      )}
    </Page>
  );
}
