import { Button, Checkbox, Text } from "@mantine/core";
import { useState } from "react";
import { client } from "../api/client";
import { type Answer, useAction } from "../api/useAction";
import { usePages } from "../api/usePages";
import { useHomeZone } from "../forms/places";
import { timestamp } from "../time/zone";
import { Card } from "../ui/Card";
import { type Column, DataTable } from "../ui/DataTable";
import { Paged } from "../ui/Paged";
import { ProblemAlert } from "../ui/ProblemAlert";
import { Tag } from "../ui/Tag";
import { DeliveriesQuery, DeliveryRetry, WebhookTest } from "./operations";
import { webhookText } from "./text";

/** A webhook's log. */
export function Deliveries({ id }: { id: string }) {
  const words = webhookText.log;
  const [undeliveredOnly, setUndeliveredOnly] = useState(false);
  const pages = usePages(DeliveriesQuery, { id, undeliveredOnly }, ({ node }) =>
    node?.__typename === "Webhook" ? node.deliveries : null,
  );
  const zone = useHomeZone();
  const { run, problem } = useAction();
  const act = (request: PromiseLike<Answer>) => run(request).then(pages.reload);
  const when = (instant: string) => zone && timestamp(instant, zone);

  const columns: Column<NonNullable<typeof pages.data>[number]>[] = [
    { name: words.event, cell: ({ event }) => event },
    { name: words.at, cell: ({ createdAt }) => when(createdAt) },
    {
      name: webhookText.state,
      cell: ({ delivered, dueAt }) => (
        <Tag tone={delivered ? "good" : dueAt ? "waiting" : "bad"}>
          {delivered ? words.delivered : dueAt ? words.waiting : words.givenUp}
        </Tag>
      ),
    },
    { name: words.attempts, cell: ({ attempts }) => attempts },
    { name: words.failure, cell: ({ failure }) => failure },
    { name: words.next, cell: ({ dueAt }) => dueAt && when(dueAt) },
    {
      name: words.actions,
      align: "end",
      cell: (delivery) => (
        <Button
          variant="default"
          size="xs"
          onClick={() => act(client.mutation(DeliveryRetry, { id: delivery.id }))}
        >
          {words.retry}
        </Button>
      ),
    },
  ];
  const actions = (
    <>
      <Button variant="default" onClick={() => act(client.mutation(WebhookTest, { id }))}>
        {words.test}
      </Button>
      <Button variant="default" onClick={pages.reload}>
        {words.refresh}
      </Button>
    </>
  );
  return (
    <Card title={words.title} hint={words.hint} actions={actions}>
      <Checkbox
        label={words.undeliveredOnly}
        checked={undeliveredOnly}
        onChange={({ target }) => setUndeliveredOnly(target.checked)}
      />
      <ProblemAlert problem={problem} />
      <Paged pages={pages} empty={<Text size="sm">{words.none}</Text>}>
        {(rows) => <DataTable name={words.title} columns={columns} rows={rows} />}
      </Paged>
    </Card>
  );
}
