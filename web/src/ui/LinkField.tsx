import { Alert } from "@mantine/core";
import { IconAlertTriangle } from "@tabler/icons-react";
import { isLoopback } from "../api/publicAddress";
import { text } from "../text";
import { CopyField } from "./CopyField";

/** A link for another device, with a warning if none could follow it. */
export function LinkField(field: { label: string; hint?: string; value: string }) {
  return (
    <>
      <CopyField {...field} />
      {isLoopback(field.value) && (
        <Alert color="danger" icon={<IconAlertTriangle />} p="sm">
          {text.loopbackLink}
        </Alert>
      )}
    </>
  );
}
