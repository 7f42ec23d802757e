import { Button, Modal, Stack, Text } from "@mantine/core";
import { publicAddress } from "../api/publicAddress";
import { useLoad } from "../api/useLoad";
import { CopyField } from "../ui/CopyField";
import { LinkField } from "../ui/LinkField";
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
          <LinkField label={tokenText.link} hint={tokenText.linkHint} value={`${address}/door#${secret}`} />
        )}
        <CopyField label={tokenText.secret} hint={tokenText.secretHint} value={secret} />
        <Button ml="auto" onClick={onClose}>
          {tokenText.done}
        </Button>
      </Stack>
    </Modal>
  );
}
