import { Anchor, Group, NativeSelect, Stack, Text, Title } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { client } from "../../api/client";
import { graphql, type ResultOf } from "../../api/graphql";
import { usePages } from "../../api/usePages";
import { personName } from "../../forms/PersonSelect";
import { ReasonButton } from "../../forms/ReasonButton";
import { DataTable } from "../../ui/DataTable";
import { Paged } from "../../ui/Paged";
import { ActionButton } from "../ActionButton";
import { PickCancel, PickConfirm, PickReject } from "../mutations";
import { PickTag } from "../PickTag";
import { type PickStatus, StudentFields } from "../round";
import { topicsText } from "../text";
import { useReloadOn, useRound } from "../useRound";
import { superviseText } from "./text";

const PicksQuery = graphql(
  `
    query Picks($id: ID!, $filter: PickFilter, $after: String) {
      round(id: $id) {
        picks(filter: $filter, after: $after) {
          nodes {
            id
            status
            reason
            student {
              ...StudentFields
            }
            topic {
              title
              supervisor {
                name
              }
            }
          }
          pageInfo {
            hasNextPage
            endCursor
          }
        }
      }
    }
  `,
  [StudentFields],
);

type Pick = NonNullable<NonNullable<ResultOf<typeof PicksQuery>["round"]>["picks"]>["nodes"][number];

const filters = { live: ["PENDING", "CONFIRMED"], pending: ["PENDING"], all: [] } satisfies Record<
  string,
  PickStatus[]
>;
const filterNames = ["live", "pending", "all"] as const;

const words = superviseText.picks;
const nameOf = ({ student }: Pick) => (student ? personName(student) : topicsText.erased);

type Props = { supervisorId?: string; userId?: string; children?: ReactNode };

/** Who has picked what, with the answers that the viewer can give. Its children stand beside its filter. */
export function Picks({ supervisorId, userId, children }: Props) {
  const { round } = useRound();
  const [shown, setShown] = useState<keyof typeof filters>("live");
  const filter = { statuses: filters[shown], supervisorId, userId };
  const pages = usePages(PicksQuery, { id: round.id, filter }, (data) => data.round?.picks);
  useReloadOn(round, pages.reload);

  return (
    <Stack component="section" aria-label={words.title}>
      <Group justify="space-between" align="flex-end">
        <Title order={2} size="h4">
          {words.title}
        </Title>
        <Group gap="xs" align="flex-end">
          {children}
          <NativeSelect
            aria-label={words.show}
            data={filterNames.map((value) => ({ value, label: words.filters[value] }))}
            value={shown}
            onChange={({ target }) => setShown(filterNames[target.selectedIndex] ?? "live")}
          />
        </Group>
      </Group>
      <Paged pages={pages} empty={<Text size="sm">{words.none}</Text>}>
        {(picks) => (
          <DataTable
            name={words.title}
            rows={picks}
            columns={[
              { name: words.student, cell: (pick) => <StudentCell pick={pick} /> },
              {
                name: words.topic,
                cell: ({ topic }) =>
                  [topic?.title, !supervisorId && topic?.supervisor.name].filter(Boolean).join(" · "),
              },
              {
                name: words.status,
                cell: ({ status, reason }) => (
                  <div>
                    <PickTag status={status} />
                    {reason && <Text size="xs">{topicsText.reason(reason)}</Text>}
                  </div>
                ),
              },
              { name: words.actions, align: "end", cell: (pick) => <Answers pick={pick} /> },
            ]}
          />
        )}
      </Paged>
    </Stack>
  );
}

function StudentCell({ pick }: { pick: Pick }) {
  const email = pick.student?.email;
  return (
    <>
      {nameOf(pick)}
      {email && (
        <Anchor href={`mailto:${encodeURIComponent(email).replace("%40", "@")}`} size="xs" display="block">
          {email}
        </Anchor>
      )}
    </>
  );
}

function Answers({ pick }: { pick: Pick }) {
  const { isAdmin, refresh } = useRound();
  const { id, status } = pick;
  const reasoned = { subject: nameOf(pick), danger: true, onDone: refresh };
  if (status === "CONFIRMED" && isAdmin) {
    const send = (reason: string) => client.mutation(PickCancel, { input: { id, reason } });
    return <ReasonButton {...reasoned} words={words.cancel} send={send} />;
  }
  return (
    status === "PENDING" && (
      <Group gap="xs" justify="flex-end">
        <ActionButton send={() => client.mutation(PickConfirm, { input: { id } })}>
          {words.confirm}
        </ActionButton>
        <ReasonButton
          {...reasoned}
          words={words.reject}
          send={(reason) => client.mutation(PickReject, { input: { id, reason } })}
        />
      </Group>
    )
  );
}
