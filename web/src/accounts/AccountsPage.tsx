import { Anchor, Button } from "@mantine/core";
import { useDebouncedValue } from "@mantine/hooks";
import { IconUserSearch } from "@tabler/icons-react";
import { Link } from "wouter";
import { graphql } from "../api/graphql";
import { usePages } from "../api/usePages";
import { accountAddress } from "../desk/addresses";
import { deskText } from "../desk/text";
import { DialogButton } from "../forms/DialogButton";
import { type Column, DataTable } from "../ui/DataTable";
import { Empty } from "../ui/Empty";
import { Page } from "../ui/Page";
import { Paged } from "../ui/Paged";
import { AccountFilters, useAccountFilter } from "./AccountFilters";
import { ActiveTag } from "./ActiveTag";
import { type Account, AccountDetails, useGroups } from "./account";
import { InviteButton } from "./InviteButton";
import { NewAccountDialog } from "./NewAccountDialog";
import { roleNames } from "./roles";
import { accountsText } from "./text";

const AccountsQuery = graphql(
  `
    query Accounts($filter: UserFilter, $after: String) {
      users(filter: $filter, first: 30, after: $after) {
        nodes {
          ...AccountDetails
        }
        pageInfo {
          hasNextPage
          endCursor
        }
      }
    }
  `,
  [AccountDetails],
);

const columns: Column<Account>[] = [
  {
    name: accountsText.username,
    cell: ({ id, username }) => (
      <Anchor component={Link} href={accountAddress(id)} size="sm" fw={600}>
        {username}
      </Anchor>
    ),
  },
  { name: accountsText.name, cell: ({ name }) => name },
  { name: accountsText.email, cell: ({ email }) => email },
  { name: accountsText.role, cell: ({ role }) => roleNames[role] },
  { name: accountsText.groups, cell: ({ groups }) => groups.join(", ") },
  { name: accountsText.status, cell: ({ active }) => <ActiveTag active={active} /> },
];

export function AccountsPage() {
  const filter = useAccountFilter();
  const [text] = useDebouncedValue(filter.text, 200);
  const pages = usePages(AccountsQuery, { filter: { ...filter, text } }, ({ users }) => users);
  const groups = useGroups();

  function reload() {
    pages.reload();
    groups.reload();
  }

  const actions = (
    <>
      <Button component={Link} href="/staff/accounts/groups" variant="default">
        {accountsText.groups}
      </Button>
      <Button component={Link} href="/staff/files/users" variant="default">
        {accountsText.importRoster}
      </Button>
      <InviteButton />
      <DialogButton
        name={accountsText.add}
        variant="filled"
        dialog={(close) => <NewAccountDialog onDone={reload} onClose={close} />}
      />
    </>
  );

  return (
    <Page title={deskText.sections.accounts} intro={accountsText.intro} actions={actions}>
      <AccountFilters groups={groups.data?.groups?.map(({ name }) => name) ?? []} />
      <Paged
        pages={pages}
        empty={<Empty icon={IconUserSearch} title={accountsText.none} hint={accountsText.noneHint} />}
      >
        {(accounts) => <DataTable name={deskText.sections.accounts} columns={columns} rows={accounts} />}
      </Paged>
    </Page>
  );
}
