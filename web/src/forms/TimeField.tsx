import { TextInput, type TextInputProps } from "@mantine/core";
import type { FieldProps } from "./field";

/** A time of day as HH:MM, or with `type="date"` a day as YYYY-MM-DD. */
export function TimeField({ onChange, ...input }: FieldProps<string> & Omit<TextInputProps, "onChange">) {
  return (
    <TextInput
      type="time"
      required
      withAsterisk={false}
      {...input}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}
