import { Button, Group, TextInput } from "@mantine/core";
import { IconCheck, IconCopy } from "@tabler/icons-react";
import { useRef, useState } from "react";
import { text } from "../text";

export function CopyField({ label, hint, value }: { label: string; hint?: string; value: string }) {
  const input = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);

  // navigator.clipboard is missing over plain HTTP, which is how a new installation is often first reached.
  function copy() {
    input.current?.select();
    setCopied(document.execCommand("copy"));
  }

  return (
    <Group role="group" aria-label={label} gap="xs" align="flex-end" wrap="nowrap">
      <TextInput ref={input} label={label} description={hint} flex={1} readOnly value={value} />
      <Button
        variant="default"
        leftSection={copied ? <IconCheck size={18} /> : <IconCopy size={18} />}
        onClick={copy}
        onBlur={() => setCopied(false)}
      >
        {copied ? text.copied : text.copy}
      </Button>
    </Group>
  );
}
