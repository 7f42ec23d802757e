import type { UseFormReturnType } from "@mantine/form";
import type { ComponentType } from "react";
import { translate } from "../text/language";
import type { FieldProps } from "./field";
import { fieldText } from "./fieldText";
import classes from "./Settings.module.css";

type Words = [label: string, hint: string];

/** A row of a table of settings: the input for its value, and its words. */
export type Setting<Value> = {
  input: ComponentType<FieldProps<Value>>;
  label: string;
  hint: string;
  wide?: boolean;
};

export function setting<Value>(
  input: ComponentType<FieldProps<Value>>,
  en: Words,
  zh: Words,
): Setting<Value> {
  const [label, hint] = translate({ en, zh });
  return { input, label, hint };
}

type SettingTable<Values> = { [Name in keyof Values]?: Setting<Values[Name]> };

type Props<Values> = { form: UseFormReturnType<Values>; settings: NoInfer<SettingTable<Values>> };

export function SettingGrid<Values>({ form, settings }: Props<Values>) {
  const rows = Object.entries(settings) as [string, Setting<unknown>][];
  return (
    <div className={classes.grid}>
      {rows.map(([name, { input: Field, label, hint, wide }]) => {
        const { error, ...input } = form.getInputProps(name, { withFocus: false });
        // The server calls a setting by its name in the API.
        const worded = error?.replace(new RegExp(`^${name}\\b`), fieldText.quoted(label));
        return (
          <div key={name} data-wide={wide}>
            <Field {...input} label={label} description={hint} error={worded} />
          </div>
        );
      })}
    </div>
  );
}
