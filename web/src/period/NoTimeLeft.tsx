import { Alert, Anchor } from "@mantine/core";
import { IconMoon } from "@tabler/icons-react";
import { text } from "../text";
import type { Day } from "../time/zone";
import type { Choice } from "./period";

export function NoTimeLeft({ nextDay, onChange }: { nextDay?: Day; onChange: (choice: Choice) => void }) {
  return (
    <Alert icon={<IconMoon />} p="sm">
      {text.period.none}{" "}
      {nextDay && (
        <Anchor component="button" inherit fw={600} onClick={() => onChange({ day: nextDay })}>
          {text.period.showNextDay}
        </Anchor>
      )}
    </Alert>
  );
}
