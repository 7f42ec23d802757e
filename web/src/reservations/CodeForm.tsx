import { Button, Group, Stack, TextInput } from "@mantine/core";
import { type FormEvent, useState } from "react";
import type { Presence } from "../api/graphql";
import type { Problem } from "../api/problem";
import { useScannedCode } from "../presence/scanned";
import { presenceText } from "../presence/text";

type CodeKind = keyof typeof presenceText.codes;

/** The code that would overcome a refusal, if any would. */
export function codeWanted(problem: Problem | undefined, presence: Presence): CodeKind | undefined {
  const byCode = presence === "DOOR_CODE" || presence === "SEAT_CODE";
  return byCode && problem?.code === "PRESENCE_REQUIRED" ? presence : undefined;
}

type Props = {
  kind: CodeKind;
  action: string;
  onSubmit: (code: string) => Promise<unknown>;
  onBack: () => void;
};

/** Asks for proof that the reader is there. It stays up only for as long as the code is refused. */
export function CodeForm({ kind, action, onSubmit, onBack }: Props) {
  const [code, setCode] = useState("");
  const [state, setState] = useState<"typing" | "sending" | "refused">("typing");
  const { label, hint, stale } = presenceText.codes[kind];
  // A scanned code is always tried first, so it has been refused.
  const opening = useScannedCode(kind) && state === "typing" && stale;

  async function submit(event: FormEvent) {
    event.preventDefault();
    setState("sending");
    await onSubmit(code);
    setState("refused");
  }

  return (
    <Stack component="form" gap="xs" onSubmit={submit}>
      <TextInput
        label={label}
        description={hint}
        error={state === "refused" ? presenceText.wrong : opening}
        errorProps={{ role: "alert" }}
        inputMode={kind === "DOOR_CODE" ? "numeric" : "text"}
        autoCapitalize="characters"
        autoComplete="off"
        spellCheck={false}
        size="md"
        autoFocus
        required
        withAsterisk={false}
        value={code}
        onChange={(event) => setCode(event.target.value)}
      />
      <Group grow gap="xs" ref={reveal}>
        <Button type="submit" loading={state === "sending"}>
          {action}
        </Button>
        <Button variant="default" onClick={onBack}>
          {presenceText.back}
        </Button>
      </Group>
    </Stack>
  );
}

/** On a phone the form opens in a short panel, below its edge. */
function reveal(element: HTMLElement | null) {
  element?.scrollIntoView({ block: "nearest" });
}
