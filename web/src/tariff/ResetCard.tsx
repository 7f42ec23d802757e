import { Group, Text } from "@mantine/core";
import { useState } from "react";
import { client } from "../api/client";
import { DialogButton } from "../forms/DialogButton";
import { ReasonDialog } from "../forms/ReasonDialog";
import { Card } from "../ui/Card";
import { StandingReset } from "./mutations";
import { tariffText } from "./text";

export function ResetCard() {
  const [done, setDone] = useState(false);
  const words = tariffText.reset;
  return (
    <Card title={words.title} hint={words.hint}>
      <Group>
        <DialogButton
          name={words.name}
          c="var(--alarm)"
          dialog={(close) => (
            <ReasonDialog
              title={words.question}
              intro={words.warning}
              submit={words.name}
              danger
              send={(reason) => client.mutation(StandingReset, { input: { reason } })}
              onDone={() => setDone(true)}
              onClose={close}
            />
          )}
        />
        <Text role="status" size="sm">
          {done && words.done}
        </Text>
      </Group>
    </Card>
  );
}
