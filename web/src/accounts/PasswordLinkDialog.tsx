import { Box, Button, Group, Modal, Stack, Text } from "@mantine/core";
import { useEffect, useEffectEvent, useState } from "react";
import { client } from "../api/client";
import { graphql } from "../api/graphql";
import { RefusalFields } from "../api/problem";
import { isLoopback } from "../api/publicAddress";
import { useAction } from "../api/useAction";
import { type Person, personName } from "../forms/PersonSelect";
import { LinkField } from "../ui/LinkField";
import { ProblemAlert } from "../ui/ProblemAlert";
import { QrCode } from "../ui/QrCode";
import { linkText } from "./linkText";

const PasswordLinkCreate = graphql(
  `
    mutation PasswordLinkCreate($input: IdInput!) {
      result: passwordLinkCreate(input: $input) {
        code
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,
  [RefusalFields],
);

type Props = {
  person: Person;
  /** Makes the link without asking first. */
  atOnce?: boolean;
  onClose: () => void;
};

export function PasswordLinkDialog({ person, atOnce, onClose }: Props) {
  const { run, pending, problem } = useAction();
  const [code, setCode] = useState<string | null>();
  const link = code && `${location.origin}/password#${code}`;

  async function make() {
    const answer = await client.mutation(PasswordLinkCreate, { input: { id: person.id } });
    setCode(answer.data?.result.code);
    return answer;
  }

  const open = useEffectEvent(() => atOnce && run(make()));
  useEffect(() => void open(), []);

  return (
    <Modal opened title={linkText.title(personName(person))} onClose={onClose} closeOnClickOutside={false}>
      <Stack>
        <Text size="sm">{linkText.intro}</Text>
        <ProblemAlert problem={problem} />
        {link && <LinkField label={linkText.name} value={link} />}
        {link && !isLoopback(link) && (
          <Group wrap="nowrap">
            <Box w={148} h={148} flex="none">
              <QrCode value={link} name={linkText.qr} />
            </Box>
            <Text size="sm">{linkText.scan(person.username)}</Text>
          </Group>
        )}
        <Group justify="flex-end" gap="xs">
          <Button loading={pending} onClick={link ? onClose : () => run(make())}>
            {link ? linkText.done : linkText.make}
          </Button>
        </Group>
      </Stack>
    </Modal>
  );
}
