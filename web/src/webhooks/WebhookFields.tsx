import { MultiSelect, TextInput } from "@mantine/core";
import type { UseFormReturnType } from "@mantine/form";
import { actionName, actions } from "../audit/actionNames";
import { webhookText } from "./text";

export type Values = { url: string; events: string[] };

const families = actions.map((action) => action.replace(/\..*/, ".*"));

export function WebhookFields({ form }: { form: UseFormReturnType<Values> }) {
  const events = [...new Set(["*", ...families, ...actions, ...form.values.events])].sort();
  return (
    <>
      <TextInput
        type="url"
        label={webhookText.url}
        placeholder="https://example.edu/hook"
        required
        data-autofocus
        {...form.getInputProps("url")}
      />
      <MultiSelect
        label={webhookText.events}
        description={webhookText.eventsHint}
        searchable
        data={events}
        renderOption={({ option: { value } }) =>
          actionName(value) === value ? value : `${value} · ${actionName(value)}`
        }
        {...form.getInputProps("events")}
      />
    </>
  );
}
