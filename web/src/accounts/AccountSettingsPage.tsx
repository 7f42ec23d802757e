import { Button, Group } from "@mantine/core";
import { useState } from "react";
import { Link } from "wouter";
import { navigate } from "wouter/use-browser-location";
import { DownloadDataButton } from "../account/DownloadDataButton";
import { useIdInAddress } from "../address/useIdInAddress";
import { client } from "../api/client";
import { graphql } from "../api/graphql";
import type { Problem } from "../api/problem";
import { useLoad } from "../api/useLoad";
import { personAddress } from "../desk/addresses";
import { deskText } from "../desk/text";
import { DialogButton } from "../forms/DialogButton";
import { SaveForm } from "../forms/SaveForm";
import { Card } from "../ui/Card";
import { Loaded } from "../ui/Loaded";
import { NotFound } from "../ui/NotFound";
import { Page } from "../ui/Page";
import { ProblemAlert } from "../ui/ProblemAlert";
import { AccessCard } from "./AccessCard";
import { AccountFields, useAccountForm } from "./AccountFields";
import { ActiveTag } from "./ActiveTag";
import { type Account, AccountDetails } from "./account";
import { EraseDialog } from "./EraseDialog";
import { AccountUpdate } from "./mutations";
import { accountsText } from "./text";

const AccountQuery = graphql(
  `
    query AccountSettings($id: ID!) {
      node(id: $id) {
        __typename
        ...AccountDetails
      }
    }
  `,
  [AccountDetails],
);

const back = { href: "/staff/accounts", name: deskText.sections.accounts };

export function AccountSettingsPage() {
  const load = useLoad(AccountQuery, { id: useIdInAddress() });
  return (
    <Loaded load={load}>
      {({ node }) =>
        node?.__typename === "User" ? (
          <Page
            key={node.id}
            narrow
            back={back}
            title={node.name ?? node.username}
            actions={
              <>
                <ActiveTag active={node.active} />
                <Button component={Link} href={personAddress(node.id)} variant="default">
                  {accountsText.record}
                </Button>
              </>
            }
          >
            <DetailsCard account={node} reload={load.reload} />
            <AccessCard account={node} reload={load.reload} />
            <PersonalDataCard account={node} />
          </Page>
        ) : (
          <NotFound title={accountsText.missing} hint={accountsText.missingHint} />
        )
      }
    </Loaded>
  );
}

type Props = { account: Account; reload: () => void };

function DetailsCard({ account, reload }: Props) {
  const form = useAccountForm(account);
  return (
    <Card title={accountsText.details}>
      <SaveForm
        form={form}
        send={(values) => client.mutation(AccountUpdate, { input: { id: account.id, ...values } })}
        onSaved={reload}
      >
        <AccountFields form={form} />
      </SaveForm>
    </Card>
  );
}

function PersonalDataCard({ account }: { account: Account }) {
  const [problem, setProblem] = useState<Problem>();
  return (
    <Card title={accountsText.data} hint={accountsText.dataHint}>
      <ProblemAlert problem={problem} />
      <Group gap="xs">
        <DownloadDataButton
          name={accountsText.download}
          personId={account.id}
          file={`carrel-${account.username}.json`}
          onProblem={setProblem}
        />
        <DialogButton
          name={accountsText.erase.name}
          c="var(--alarm)"
          dialog={(close) => (
            <EraseDialog
              person={account}
              onDone={() => navigate(back.href, { replace: true })}
              onClose={close}
            />
          )}
        />
      </Group>
    </Card>
  );
}
