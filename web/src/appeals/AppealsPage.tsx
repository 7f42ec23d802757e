import { Alert, Paper, Text } from "@mantine/core";
import { IconCheck, IconScale } from "@tabler/icons-react";
import { useState } from "react";
import { useViewer } from "../account/viewer";
import { graphql, type ResultOf } from "../api/graphql";
import { usePages } from "../api/usePages";
import { deskText } from "../desk/text";
import { DialogButton } from "../forms/DialogButton";
import { usePlaces } from "../forms/places";
import { inOwnLanguage, RecordFields, zoneOf } from "../records/fields";
import { History, HistoryFields } from "../records/History";
import { PersonLink, SeatLink } from "../records/links";
import classes from "../records/Records.module.css";
import { violationNames } from "../reservations/names";
import { periodName, timestamp } from "../time/zone";
import { Card } from "../ui/Card";
import { Empty } from "../ui/Empty";
import { Page } from "../ui/Page";
import { Paged } from "../ui/Paged";
import { Decide } from "./Decide";
import { appealsText } from "./text";
import { WaiveDialog } from "./WaiveDialog";

const AppealQueueQuery = graphql(
  `
    query AppealQueue($language: Language!, $after: String) {
      violations(filter: { verdict: APPEALED }, first: 10, after: $after) {
        nodes {
          id
          kind
          appeal
          appealedAt
          reservation {
            ...RecordFields
            ...HistoryFields
          }
        }
        pageInfo {
          hasNextPage
          endCursor
        }
      }
    }
  `,
  [RecordFields, HistoryFields],
);

type Violation = NonNullable<ResultOf<typeof AppealQueueQuery>["violations"]>["nodes"][number];

export function AppealsPage() {
  const pages = usePages(AppealQueueQuery, inOwnLanguage, (data) => data.violations);
  const buildings = usePlaces().data?.buildings ?? [];
  const [waived, setWaived] = useState<number>();

  function onWaived(count: number) {
    setWaived(count);
    pages.reload();
  }

  const waive = (
    <DialogButton
      name={appealsText.waive}
      disabled={!buildings.some(({ rooms }) => rooms.length > 0)}
      dialog={(close) => <WaiveDialog buildings={buildings} onWaived={onWaived} onClose={close} />}
    />
  );

  return (
    <Page title={deskText.sections.appeals} intro={appealsText.intro} actions={waive}>
      {waived !== undefined && <Alert icon={<IconCheck />}>{appealsText.waived(waived)}</Alert>}
      <Paged
        pages={pages}
        empty={<Empty icon={IconScale} title={appealsText.none} hint={appealsText.noneHint} />}
      >
        {(violations) =>
          violations.map((each) => <Appeal key={each.id} violation={each} onDone={pages.reload} />)
        }
      </Paged>
    </Page>
  );
}

function Appeal({ violation, onDone }: { violation: Violation; onDone: () => void }) {
  const { kind, appeal, appealedAt, reservation } = violation;
  const zone = zoneOf(reservation.seat);
  const isOwn = useViewer().id === reservation.user?.id;
  return (
    <Card
      title={violationNames[kind]}
      hint={
        <>
          <PersonLink person={reservation.user} /> · <SeatLink seat={reservation.seat} />
          <br />
          {periodName(reservation, zone)}
        </>
      }
      actions={
        isOwn ? (
          <Text size="sm">{appealsText.own}</Text>
        ) : (
          <Decide violation={violation} appealed onDone={onDone} />
        )
      }
    >
      <Paper withBorder={false} radius="md" p="sm" bg="var(--page)">
        <Text className={classes.words}>{appeal}</Text>
        <Text size="xs" c="dimmed">
          {appealedAt && appealsText.appealed(timestamp(appealedAt, zone))}
        </Text>
      </Paper>
      <History reservation={reservation} />
    </Card>
  );
}
