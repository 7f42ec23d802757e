import { Alert, Anchor } from "@mantine/core";
import { IconMoon } from "@tabler/icons-react";
import type { Day } from "../time/zone";
import type { Choice } from "./period";
import { periodText } from "./text";

export function NoTimeLeft({ nextDay, onChange }: { nextDay?: Day; onChange: (choice: Choice) => void }) {
  return (
    <Alert icon={<IconMoon />} p="sm">
      {periodText.none}{" "}
      {nextDay && (
        <Anchor component="button" inherit fw={600} onClick={() => onChange({ day: nextDay })}>
          {periodText.showNextDay}
        </Anchor>
      )}
    </Alert>
  );
}
