import { Button, Text } from "@mantine/core";
import { useState } from "react";
import { graphql } from "../api/graphql";
import { shellText } from "../app/text";
import { useLiveQuery } from "../live/useLiveQuery";
import { NoticesAdded } from "../notices/UnreadProvider";
import { Loaded } from "../ui/Loaded";
import { Page } from "../ui/Page";
import { AppealDialog } from "./AppealDialog";
import { StandingView } from "./StandingView";
import { type LedgerEntry, StandingFields } from "./standing";
import { standingText } from "./text";

const MyStandingQuery = graphql(
  `
    query MyStanding {
      viewer {
        standing {
          ...StandingFields
        }
      }
    }
  `,
  [StandingFields],
);

const words = standingText.mine;

export function StandingPage() {
  // Whatever others do to a record comes with a notice.
  const load = useLiveQuery(MyStandingQuery, NoticesAdded);
  const [appealing, setAppealing] = useState<LedgerEntry["violation"]>(null);
  const waiting = load.data?.viewer?.standing.ledger.some(
    ({ violation }) => violation?.verdict === "APPEALED",
  );

  function appeal({ violation }: LedgerEntry) {
    if (violation?.verdict !== "RECORDED") return null;
    return waiting ? (
      <Text size="xs" c="dimmed">
        {words.oneAtATime}
      </Text>
    ) : (
      <Button variant="default" size="xs" onClick={() => setAppealing(violation)}>
        {words.appeal}
      </Button>
    );
  }

  return (
    <Page narrow title={words.title} intro={words.intro} back={{ href: "/my", name: shellText.tabs.mine }}>
      <Loaded load={load}>
        {({ viewer }) => viewer && <StandingView standing={viewer.standing} actions={appeal} />}
      </Loaded>
      {appealing && (
        <AppealDialog violation={appealing} onDone={load.reload} onClose={() => setAppealing(null)} />
      )}
    </Page>
  );
}
