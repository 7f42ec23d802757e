import { Anchor, Group, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import { IconUsersGroup } from "@tabler/icons-react";
import { Link } from "wouter";
import { client } from "../api/client";
import { groupAddress } from "../desk/addresses";
import { deskText } from "../desk/text";
import { DeleteButton } from "../forms/DeleteButton";
import { DialogButton } from "../forms/DialogButton";
import { FormDialog } from "../forms/FormDialog";
import { text } from "../text";
import { type Column, DataTable } from "../ui/DataTable";
import { Empty } from "../ui/Empty";
import { Loaded } from "../ui/Loaded";
import { Page } from "../ui/Page";
import { useGroups } from "./account";
import { GroupDelete, GroupUpdate } from "./mutations";
import { accountsText } from "./text";

const words = accountsText.groupList;

export function GroupsPage() {
  const load = useGroups();
  const columns: Column<{ id: string; name: string; size: number }>[] = [
    {
      name: accountsText.group,
      cell: ({ name }) => (
        <Anchor component={Link} href={groupAddress(name)} size="sm" fw={600}>
          {name}
        </Anchor>
      ),
    },
    { name: words.members, cell: ({ size }) => size },
    {
      name: words.actions,
      align: "end",
      cell: ({ name }) => (
        <Group gap="xs" justify="flex-end">
          <DialogButton
            name={words.rename}
            size="xs"
            dialog={(close) => <RenameDialog name={name} onDone={load.reload} onClose={close} />}
          />
          <DeleteButton
            size="xs"
            question={words.delete(name)}
            hint={words.deleteHint}
            send={() => client.mutation(GroupDelete, { input: { name } })}
            onDone={load.reload}
          />
        </Group>
      ),
    },
  ];

  return (
    <Page
      narrow
      back={{ href: "/staff/accounts", name: deskText.sections.accounts }}
      title={accountsText.groups}
      intro={words.intro}
    >
      <Loaded load={load}>
        {({ groups }) =>
          groups?.length ? (
            <DataTable
              name={accountsText.groups}
              columns={columns}
              rows={groups.map((group) => ({ id: group.name, ...group }))}
            />
          ) : (
            <Empty icon={IconUsersGroup} title={words.none} hint={words.noneHint} />
          )
        }
      </Loaded>
    </Page>
  );
}

function RenameDialog({ name, ...dialog }: { name: string; onDone: () => void; onClose: () => void }) {
  const form = useForm({ initialValues: { rename: name } });
  return (
    <FormDialog
      {...dialog}
      title={words.renameTitle(name)}
      submit={text.save}
      form={form}
      send={() => client.mutation(GroupUpdate, { input: { name, ...form.values } })}
    >
      <TextInput label={words.newName} required data-autofocus {...form.getInputProps("rename")} />
    </FormDialog>
  );
}
