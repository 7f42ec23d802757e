import { Button, Group, Text } from "@mantine/core";
import { useState } from "react";
import { client } from "../api/client";
import { graphql } from "../api/graphql";
import { RefusalFields } from "../api/problem";
import { useAction } from "../api/useAction";
import { Card } from "../ui/Card";
import { LinkField } from "../ui/LinkField";
import { ProblemAlert } from "../ui/ProblemAlert";
import type { OwnAccess } from "./access";
import { settingsText } from "./settingsText";

const FeedCreate = graphql(
  `
    mutation CalendarFeedCreate {
      result: calendarFeedCreate {
        url
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,
  [RefusalFields],
);

const FeedRevoke = graphql(
  `
    mutation CalendarFeedRevoke {
      result: calendarFeedRevoke {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,
  [RefusalFields],
);

export function CalendarCard({ access: { calendarFeedCreatedAt: hasFeed }, reload }: OwnAccess) {
  const words = settingsText.calendar;
  const { run, pending, problem } = useAction();
  const [url, setUrl] = useState<string | null>();

  async function create() {
    const request = client.mutation(FeedCreate, {}).toPromise();
    if (await run(request)) setUrl((await request).data?.result.url);
    reload();
  }

  async function revoke() {
    if (await run(client.mutation(FeedRevoke, {}))) setUrl(null);
    reload();
  }

  return (
    <Card title={words.title} hint={words.hint}>
      {url && <LinkField label={words.address} hint={words.addressHint} value={url} />}
      {hasFeed && !url && <Text size="sm">{words.inUse}</Text>}
      <ProblemAlert problem={problem} />
      <Group gap="xs">
        {url ? (
          <Button component="a" href={url.replace(/^https?/, "webcal")}>
            {words.open}
          </Button>
        ) : (
          <Button variant="default" disabled={pending} onClick={create}>
            {hasFeed ? words.replace : words.create}
          </Button>
        )}
        {hasFeed && (
          <Button variant="default" c="var(--alarm)" disabled={pending} onClick={revoke}>
            {words.revoke}
          </Button>
        )}
      </Group>
    </Card>
  );
}
