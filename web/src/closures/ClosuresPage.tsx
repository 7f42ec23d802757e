import { Group, Switch, Text } from "@mantine/core";
import { useInputState } from "@mantine/hooks";
import { IconBarrierBlock, IconPlus } from "@tabler/icons-react";
import { client } from "../api/client";
import { graphql } from "../api/graphql";
import { usePages } from "../api/usePages";
import { deskText } from "../desk/text";
import { DialogButton } from "../forms/DialogButton";
import { usePlaces } from "../forms/places";
import { ReasonButton } from "../forms/ReasonButton";
import { recordsText } from "../records/text";
import { text } from "../text";
import { MINUTE } from "../time/duration";
import { useNow } from "../time/useNow";
import { DataTable } from "../ui/DataTable";
import { Empty } from "../ui/Empty";
import { Page } from "../ui/Page";
import { Paged } from "../ui/Paged";
import { Tag } from "../ui/Tag";
import { type Closure, closedFor, closureZone, ListedClosureFields, placeName, stateOf } from "./closure";
import { EditClosureDialog } from "./EditClosureDialog";
import { LiftClosure } from "./mutations";
import { NewClosureDialog } from "./NewClosureDialog";
import { closuresText } from "./text";

const ClosureListQuery = graphql(
  `
    query ClosureList($includeEnded: Boolean!, $after: String) {
      closures(includeEnded: $includeEnded, after: $after) {
        nodes {
          ...ListedClosureFields
        }
        pageInfo {
          hasNextPage
          endCursor
        }
      }
    }
  `,
  [ListedClosureFields],
);

const tones = { planned: "waiting", current: "bad", ended: "plain" } as const;

export function ClosuresPage() {
  const [includeEnded, setIncludeEnded] = useInputState(false);
  const pages = usePages(ClosureListQuery, { includeEnded }, (data) => data.closures);
  const buildings = usePlaces().data?.buildings ?? [];
  // The tick redraws the states. One made a moment ago began after it.
  const now = Math.max(useNow(MINUTE), Date.now());

  const actions = (closure: Closure) =>
    stateOf(closure, now) !== "ended" && (
      <Group gap={6} justify="flex-end" wrap="nowrap">
        <DialogButton
          name={text.edit}
          size="xs"
          dialog={(close) => <EditClosureDialog closure={closure} onDone={pages.reload} onClose={close} />}
        />
        <ReasonButton
          words={closuresText.lift}
          subject={placeName(closure)}
          send={(reason) => client.mutation(LiftClosure, { input: { id: closure.id, reason } })}
          onDone={pages.reload}
        />
      </Group>
    );

  const add = (
    <DialogButton
      name={closuresText.add}
      variant="filled"
      leftSection={<IconPlus size={16} />}
      disabled={buildings.length === 0}
      dialog={(close) => <NewClosureDialog buildings={buildings} onDone={pages.reload} onClose={close} />}
    />
  );

  return (
    <Page title={deskText.sections.closures} intro={closuresText.intro} actions={add}>
      <Switch label={closuresText.showEnded} checked={includeEnded} onChange={setIncludeEnded} />
      <Paged
        pages={pages}
        empty={<Empty icon={IconBarrierBlock} title={closuresText.none} hint={closuresText.noneHint} />}
      >
        {(closures) => (
          <DataTable
            name={deskText.sections.closures}
            rows={closures}
            columns={[
              {
                name: closuresText.place,
                cell: (closure) => (
                  <>
                    <Text size="sm" fw={600}>
                      {placeName(closure)}
                    </Text>
                    <Text size="sm" maw={360}>
                      {closure.reason}
                    </Text>
                  </>
                ),
              },
              { name: recordsText.time, cell: (closure) => closedFor(closure, closureZone(closure)) },
              {
                name: recordsText.status,
                cell: (closure) => {
                  const state = stateOf(closure, now);
                  return <Tag tone={tones[state]}>{closuresText.states[state]}</Tag>;
                },
              },
              { name: closuresText.actions, align: "end", cell: actions },
            ]}
          />
        )}
      </Paged>
    </Page>
  );
}
