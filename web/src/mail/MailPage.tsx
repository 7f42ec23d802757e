import { Alert, Button, Code, Group, Stack, Text } from "@mantine/core";
import { IconCheck, IconMailCheck } from "@tabler/icons-react";
import { useState } from "react";
import { client } from "../api/client";
import { graphql, type ResultOf } from "../api/graphql";
import { useAction } from "../api/useAction";
import { usePages } from "../api/usePages";
import { deskText } from "../desk/text";
import { useHomeZone } from "../forms/places";
import { inOwnLanguage, PersonFields } from "../records/fields";
import { PersonLink } from "../records/links";
import { timestamp } from "../time/zone";
import { Empty } from "../ui/Empty";
import { Page } from "../ui/Page";
import { Paged } from "../ui/Paged";
import { ProblemAlert } from "../ui/ProblemAlert";
import { Rows } from "../ui/Rows";
import { Resend } from "./mutations";
import { mailText } from "./text";

const UndeliveredQuery = graphql(
  `
    query Undelivered($language: Language!, $after: String) {
      undeliveredNotices(after: $after) {
        nodes {
          id
          subject(language: $language)
          failedAt
          failure
          user {
            ...PersonFields
            email
          }
        }
        pageInfo {
          hasNextPage
          endCursor
        }
      }
    }
  `,
  [PersonFields],
);

type Notice = NonNullable<ResultOf<typeof UndeliveredQuery>["undeliveredNotices"]>["nodes"][number];

export function MailPage() {
  const pages = usePages(UndeliveredQuery, inOwnLanguage, (data) => data.undeliveredNotices);
  const zone = useHomeZone();
  const [queued, setQueued] = useState(false);

  function onQueued() {
    setQueued(true);
    pages.reload();
  }

  return (
    <Page title={deskText.sections.mail} intro={mailText.intro}>
      {queued && <Alert icon={<IconCheck />}>{mailText.queued}</Alert>}
      <Paged
        pages={pages}
        empty={<Empty icon={IconMailCheck} title={mailText.none} hint={mailText.noneHint} />}
      >
        {(notices) => (
          <Rows name={deskText.sections.mail}>
            {notices.map((notice) => (
              <Letter key={notice.id} notice={notice} zone={zone} onQueued={onQueued} />
            ))}
          </Rows>
        )}
      </Paged>
    </Page>
  );
}

type Props = { notice: Notice; zone: string | undefined; onQueued: () => void };

function Letter({ notice: { id, subject, user, failedAt, failure }, zone, onQueued }: Props) {
  const { run, pending, problem } = useAction();
  const resend = async () => (await run(client.mutation(Resend, { input: { id } }))) && onQueued();
  return (
    <Stack component="li" gap="xs">
      <Group justify="space-between" align="flex-start" gap="xs">
        <div>
          <Text fw={600}>{subject}</Text>
          <Text size="sm">
            <PersonLink person={user} /> · {user.email ?? mailText.noAddress}
          </Text>
          <Text size="xs" c="dimmed">
            {failedAt && zone && mailText.failed(timestamp(failedAt, zone))}
          </Text>
        </div>
        <Button variant="default" size="xs" loading={pending} onClick={resend}>
          {mailText.resend}
        </Button>
      </Group>
      <Code p="xs" bg="var(--page)">
        {failure}
      </Code>
      <ProblemAlert problem={problem} />
    </Stack>
  );
}
