import { Button, Modal, Stack, Text, TextInput } from "@mantine/core";
import { useState } from "react";
import { client } from "../api/client";
import { useAction } from "../api/useAction";
import { type Person, personName } from "../forms/PersonSelect";
import { ProblemAlert } from "../ui/ProblemAlert";
import { MakePasswordLink } from "./mutations";
import { peopleText } from "./text";

const words = peopleText.link;

export function PasswordLinkDialog({ person, onClose }: { person: Person; onClose: () => void }) {
  const { run, pending, problem } = useAction();
  const [code, setCode] = useState<string | null>();

  async function make() {
    const answer = await client.mutation(MakePasswordLink, { input: { id: person.id } });
    setCode(answer.data?.result.code);
    return answer;
  }

  return (
    <Modal
      opened
      title={`${words.name} · ${personName(person)}`}
      onClose={onClose}
      closeOnClickOutside={false}
    >
      <Stack>
        <Text size="sm">{words.intro}</Text>
        <ProblemAlert problem={problem} />
        {code ? (
          <TextInput
            label={words.name}
            description={words.ready}
            readOnly
            value={`${location.origin}/password#${code}`}
          />
        ) : (
          <Button ml="auto" loading={pending} onClick={() => run(make())}>
            {words.make}
          </Button>
        )}
      </Stack>
    </Modal>
  );
}
