import { Button, Modal, Stack } from "@mantine/core";
import { useState } from "react";
import { text } from "../text";
import { CopyField } from "../ui/CopyField";
import { webhookText } from "./text";

/** Shows the secret that a mutation returns, once. Pass its answer through `keep`, and render `dialog`. */
export function useSecret() {
  const [secret, setSecret] = useState<string | null>();
  const close = () => setSecret(null);

  function keep<Answer extends { data?: { result: { secret: string | null } } }>(answer: Answer) {
    setSecret(answer.data?.result.secret);
    return answer;
  }

  const dialog = secret && (
    <Modal opened size="lg" title={webhookText.secret} onClose={close} closeOnClickOutside={false}>
      <Stack>
        <CopyField label={webhookText.secret} hint={webhookText.secretHint} value={secret} />
        <Button ml="auto" onClick={close}>
          {text.close}
        </Button>
      </Stack>
    </Modal>
  );
  return { keep, dialog };
}
