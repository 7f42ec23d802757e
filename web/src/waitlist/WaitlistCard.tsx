import { Button, Text } from "@mantine/core";
import { useState } from "react";
import { client } from "../api/client";
import { graphql } from "../api/graphql";
import { RefusalFields } from "../api/problem";
import { FormDialog } from "../forms/FormDialog";
import { QueueCard } from "./QueueCard";
import type { WaitlistEntry } from "./queues";
import { waitlistText } from "./text";

const WaitlistLeave = graphql(
  `
    mutation WaitlistLeave($id: ID!) {
      result: waitlistLeave(input: { id: $id }) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,
  [RefusalFields],
);

export function WaitlistCard({ entry, onChange }: { entry: WaitlistEntry; onChange: () => void }) {
  const [isLeaving, setLeaving] = useState(false);
  const { id, building, room, features, autoAccept, position } = entry;
  if (!building) return null;

  return (
    <QueueCard
      kind={waitlistText.kind}
      place={room?.name ?? building.name}
      zone={building.timeZone}
      entry={entry}
      terms={[!room && waitlistText.anyRoom, ...features, autoAccept && waitlistText.acceptsItself]}
    >
      {position && (
        <Text size="sm" fw={600}>
          {waitlistText.position(position)}
        </Text>
      )}
      <Button variant="default" onClick={() => setLeaving(true)}>
        {waitlistText.leave}
      </Button>
      {isLeaving && (
        <FormDialog
          title={waitlistText.leave}
          intro={waitlistText.leaveWarning}
          submit={waitlistText.leave}
          danger
          send={() => client.mutation(WaitlistLeave, { id })}
          onDone={onChange}
          onClose={() => setLeaving(false)}
        />
      )}
    </QueueCard>
  );
}
