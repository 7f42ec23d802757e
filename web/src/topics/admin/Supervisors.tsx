import { Group, Stack } from "@mantine/core";
import { useForm } from "@mantine/form";
import { IconUsers } from "@tabler/icons-react";
import { useState } from "react";
import { client } from "../../api/client";
import { graphql, type ResultOf } from "../../api/graphql";
import { DeleteButton } from "../../forms/DeleteButton";
import { DialogButton } from "../../forms/DialogButton";
import { FormDialog } from "../../forms/FormDialog";
import { NumberField } from "../../forms/NumberField";
import { type Person, PersonSelect, personName } from "../../forms/PersonSelect";
import { text } from "../../text";
import { DataTable } from "../../ui/DataTable";
import { Empty } from "../../ui/Empty";
import { Loaded } from "../../ui/Loaded";
import { Tag } from "../../ui/Tag";
import { SupervisorAdd, SupervisorRemove, SupervisorUpdate } from "../mutations";
import { topicsText } from "../text";
import { useRound, useRoundQuery } from "../useRound";
import { adminText } from "./text";

const SupervisorsQuery = graphql(`
  query Supervisors($id: ID!) {
    round(id: $id) {
      supervisors {
        id
        quota
        taken
        absent
        user {
          id
          username
          name
        }
        topics {
          capacity
        }
      }
    }
  }
`);

type Supervisor = NonNullable<ResultOf<typeof SupervisorsQuery>["round"]>["supervisors"][number];

const words = adminText.supervisors;
const nameOf = ({ user }: Supervisor) => (user ? personName(user) : topicsText.erased);

export function Supervisors() {
  const { round } = useRound();
  const load = useRoundQuery(SupervisorsQuery, round);

  return (
    <Stack>
      <Group justify="flex-end">
        <DialogButton
          name={words.add}
          variant="filled"
          dialog={(close) => <SupervisorDialog onClose={close} />}
        />
      </Group>
      <Loaded load={load}>
        {(data) =>
          data.round?.supervisors.length ? (
            <DataTable
              name={topicsText.parts.supervisors}
              rows={data.round.supervisors}
              columns={[
                {
                  name: words.supervisor,
                  cell: (each) => (
                    <>
                      {nameOf(each)} {each.absent && <Tag tone="bad">{words.absent}</Tag>}
                    </>
                  ),
                },
                { name: words.topics, cell: ({ topics }) => topics.length },
                {
                  name: words.places,
                  cell: ({ topics }) => topics.reduce((sum, { capacity }) => sum + capacity, 0),
                },
                { name: words.quota, cell: ({ quota }) => quota },
                { name: words.students, cell: ({ taken }) => taken },
                { name: words.actions, align: "end", cell: (each) => <Tools supervisor={each} /> },
              ]}
            />
          ) : (
            <Empty icon={IconUsers} title={words.none} hint={words.noneHint} />
          )
        }
      </Loaded>
    </Stack>
  );
}

function Tools({ supervisor }: { supervisor: Supervisor }) {
  const { refresh } = useRound();
  return (
    <Group gap="xs" justify="flex-end">
      {supervisor.topics.length === 0 && (
        <DeleteButton
          size="xs"
          question={words.removeQuestion(nameOf(supervisor))}
          hint={words.removeHint}
          send={() => client.mutation(SupervisorRemove, { input: { id: supervisor.id } })}
          onDone={refresh}
        />
      )}
      <DialogButton
        name={words.changeQuota}
        size="xs"
        dialog={(close) => <SupervisorDialog supervisor={supervisor} onClose={close} />}
      />
    </Group>
  );
}

function SupervisorDialog({ supervisor, onClose }: { supervisor?: Supervisor; onClose: () => void }) {
  const { round, refresh } = useRound();
  const [person, setPerson] = useState<Person>();
  const form = useForm({ initialValues: { quota: supervisor?.quota ?? 5 } });
  const send = () =>
    supervisor
      ? client.mutation(SupervisorUpdate, { input: { id: supervisor.id, ...form.values } })
      : client.mutation(SupervisorAdd, {
          input: { roundId: round.id, userId: person?.id ?? "", ...form.values },
        });

  return (
    <FormDialog
      title={supervisor ? nameOf(supervisor) : words.add}
      intro={supervisor ? undefined : words.addHint}
      submit={text.save}
      form={form}
      send={send}
      onDone={refresh}
      onClose={onClose}
    >
      {!supervisor && <PersonSelect required value={person} onChange={setPerson} />}
      <NumberField label={words.quota} description={words.quotaHint} {...form.getInputProps("quota")} />
    </FormDialog>
  );
}
