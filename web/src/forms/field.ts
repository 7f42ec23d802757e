import type { ReactNode } from "react";

/** What an input of our own takes: its words, and what `form.getInputProps` gives. */
export type FieldProps<Value> = {
  label?: string;
  "aria-label"?: string;
  description?: ReactNode;
  error?: ReactNode;
  value?: Value;
  onChange: (value: Value) => void;
  "data-path"?: string;
};
