import { Button, Group } from "@mantine/core";
import { client } from "../api/client";
import { useAction } from "../api/useAction";
import { Card } from "../ui/Card";
import { ProblemAlert } from "../ui/ProblemAlert";
import { Tag } from "../ui/Tag";
import { type OwnAccess, SessionsRevoke } from "./access";
import { settingsText } from "./settingsText";
import { providerAddress, useSignInOptions } from "./signInOptions";

export function SessionsCard({ access: { id, linked, sessions }, reload }: OwnAccess) {
  const provider = useSignInOptions()?.provider;
  const { run, pending, problem } = useAction();
  const others = sessions.length - 1;
  return (
    <Card title={settingsText.sessions} hint={settingsText.otherSessions(others)}>
      <ProblemAlert problem={problem} />
      <Group gap="xs">
        <Button
          variant="default"
          disabled={others < 1}
          loading={pending}
          onClick={() => run(client.mutation(SessionsRevoke, { id })).then(reload)}
        >
          {settingsText.signOutOthers}
        </Button>
        {provider && linked && <Tag tone="good">{settingsText.linked(provider)}</Tag>}
        {provider && !linked && (
          <Button component="a" href={providerAddress("link")} variant="default">
            {settingsText.link(provider)}
          </Button>
        )}
      </Group>
    </Card>
  );
}
