import { Group, Progress, SimpleGrid, Stack, Text, Title } from "@mantine/core";
import { useThrottledValue } from "@mantine/hooks";
import { client } from "../../api/client";
import { graphql, type ResultOf } from "../../api/graphql";
import { DialogButton } from "../../forms/DialogButton";
import { FormDialog } from "../../forms/FormDialog";
import { SECOND } from "../../time/duration";
import { Card } from "../../ui/Card";
import { Loaded } from "../../ui/Loaded";
import { RoundPublish } from "../mutations";
import classes from "../Topics.module.css";
import { topicsText } from "../text";
import { useRound, useRoundQuery } from "../useRound";
import { adminText } from "./text";

const PreviewQuery = graphql(`
  query AllocationPreview($id: ID!) {
    round(id: $id) {
      preview {
        method
        placed
        unplaced
        rankSum
        byRank
        digest
      }
    }
  }
`);

type Preview = NonNullable<NonNullable<ResultOf<typeof PreviewQuery>["round"]>["preview"]>[number];

const words = adminText.allocation;

/** The three methods side by side, on the lists as they stand. */
export function Allocation() {
  const { round } = useRound();
  const load = useRoundQuery(PreviewQuery, useThrottledValue(round, 3 * SECOND));
  return (
    <Stack component="section" aria-label={words.title}>
      <div>
        <Title order={2} size="h4">
          {words.title}
        </Title>
        <Text size="sm" c="dimmed">
          {round.phase === "PUBLISHING" ? words.ready : words.notNow}
        </Text>
      </div>
      <Loaded load={load}>
        {(data) => (
          <SimpleGrid cols={{ base: 1, md: 3 }}>
            {data.round?.preview?.map((preview) => (
              <Method key={preview.method} preview={preview} />
            ))}
          </SimpleGrid>
        )}
      </Loaded>
    </Stack>
  );
}

function Method({ preview: { method, placed, unplaced, rankSum, byRank, digest } }: { preview: Preview }) {
  const { round, refresh } = useRound();
  const [first = 0, second = 0, third = 0] = byRank;
  const shares = { first, second, third, lower: placed - first - second - third, unplaced };
  const name = topicsText.methods[method];

  return (
    <Card title={name}>
      <dl className={classes.figures}>
        <div>
          <dt>{words.placed}</dt>
          <dd>{`${placed} / ${placed + unplaced}`}</dd>
        </div>
        <div>
          <dt>{words.meanRank}</dt>
          <dd>{placed ? (rankSum / placed).toFixed(2) : "–"}</dd>
        </div>
      </dl>
      <Stack gap={4}>
        {(["first", "second", "third", "lower", "unplaced"] as const).map((share) => (
          <Group key={share} gap="xs" wrap="nowrap" fz="sm">
            <Text inherit w={104}>
              {words.shares[share]}
            </Text>
            <Progress
              aria-hidden
              flex={1}
              color={share === "unplaced" ? "danger" : undefined}
              value={(100 * shares[share]) / Math.max(1, placed + unplaced)}
            />
            <Text inherit w={40} ta="end">
              {shares[share]}
            </Text>
          </Group>
        ))}
      </Stack>
      <Text size="sm" mih={{ md: 124 }}>
        {words.methods[method]}
      </Text>
      <DialogButton
        name={words.publish}
        variant={method === "STABLE" ? "filled" : "default"}
        disabled={round.phase !== "PUBLISHING"}
        dialog={(close) => (
          <FormDialog
            title={words.question(name)}
            intro={words.publishHint(placed, unplaced)}
            submit={words.publish}
            send={() => client.mutation(RoundPublish, { input: { id: round.id, method, digest } })}
            onDone={refresh}
            onClose={close}
          />
        )}
      />
    </Card>
  );
}
