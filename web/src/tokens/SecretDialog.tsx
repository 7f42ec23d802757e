import { Alert, Button, Modal, Stack, Text } from "@mantine/core";
import { IconAlertTriangle } from "@tabler/icons-react";
import { isLoopback, publicAddress } from "../api/publicAddress";
import { useLoad } from "../api/useLoad";
import { CopyField } from "../ui/CopyField";
import { type NewToken, PublicUrlQuery, scopes } from "./operations";
import { tokenText } from "./text";

export function SecretDialog({
  token: { scope, secret },
  onClose,
}: {
  token: NewToken;
  onClose: () => void;
}) {
  const { data, problem } = useLoad(PublicUrlQuery, {});
  const address = scopes[scope].isScreen && (data || problem) && publicAddress(data?.publicUrl);
  return (
    <Modal opened size="lg" title={tokenText.ready} onClose={onClose} closeOnClickOutside={false}>
      <Stack>
        <Text size="sm">{tokenText.shownOnce}</Text>
        {address && (
          <CopyField label={tokenText.link} hint={tokenText.linkHint} value={`${address}/door#${secret}`} />
        )}
        {address && isLoopback(address) && (
          <Alert color="danger" icon={<IconAlertTriangle />} p="sm">
            {tokenText.loopback}
          </Alert>
        )}
        <CopyField label={tokenText.secret} hint={tokenText.secretHint} value={secret} />
        <Button ml="auto" onClick={onClose}>
          {tokenText.done}
        </Button>
      </Stack>
    </Modal>
  );
}
