import { TextInput, type TextInputProps } from "@mantine/core";
import type { FieldProps } from "./field";

type Props = FieldProps<number> & Omit<TextInputProps, "value" | "onChange">;

/** Holds NaN while it is empty. The browser then stops the form, as it does past `min` or `max`. */
export function NumberField({ value, onChange, ...input }: Props) {
  return (
    <TextInput
      type="number"
      min={0}
      required
      withAsterisk={false}
      {...input}
      value={Number.isNaN(value) ? "" : value}
      onChange={({ target }) => onChange(target.valueAsNumber)}
    />
  );
}
