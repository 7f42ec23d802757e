import { Alert } from "@mantine/core";
import { IconAlertTriangle } from "@tabler/icons-react";
import { placesText } from "./text";

export function ShorterHoursWarning() {
  return (
    <Alert
      role="note"
      bg="var(--away)"
      c="var(--ink)"
      icon={<IconAlertTriangle />}
      title={placesText.hours.warning}
      p="sm"
    >
      {placesText.hours.warningHint}
    </Alert>
  );
}
