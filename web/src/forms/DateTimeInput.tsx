import { TextInput, type TextInputProps } from "@mantine/core";

/** A date and a time. Without the bound, browsers take years of six digits. */
export function DateTimeInput(props: TextInputProps) {
  return <TextInput type="datetime-local" max="9998-12-31T23:59" {...props} />;
}
