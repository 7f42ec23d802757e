import { Button, Group, Stack, Text, Textarea } from "@mantine/core";
import type { FieldProps } from "../forms/field";
import { policiesText } from "./text";

const words = policiesText.examples;

const examples = [
  [words.group, '"postgrad" in groups'],
  [words.either, '"postgrad" in groups or "faculty" in groups'],
  [words.attribute, 'attributes.faculty == "Law"'],
  [words.except, '"visitor" not in groups'],
] as const;

type Props = FieldProps<string | null> & { placeholder?: string };

export function EligibilityField({ value, onChange, ...field }: Props) {
  return (
    <Stack gap="xs">
      <Textarea
        placeholder={words.anyone}
        {...field}
        spellCheck={false}
        autoCapitalize="none"
        styles={{ input: { fontFamily: "var(--mantine-font-family-monospace)" } }}
        value={value ?? ""}
        onChange={({ target }) => onChange(target.value.trim() ? target.value : null)}
      />
      <Text size="xs" c="dimmed">
        {words.title}
      </Text>
      <Group gap={6}>
        {examples.map(([name, rule]) => (
          <Button key={rule} variant="default" size="xs" title={rule} onClick={() => onChange(rule)}>
            {name}
          </Button>
        ))}
      </Group>
    </Stack>
  );
}
