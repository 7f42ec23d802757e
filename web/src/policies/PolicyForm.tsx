import { Paper, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import { client } from "../api/client";
import { fieldText } from "../forms/fieldText";
import { SaveForm } from "../forms/SaveForm";
import { SettingGrid } from "../forms/SettingGrid";
import { Card } from "../ui/Card";
import { PolicyUpdate } from "./mutations";
import { type Policy, STANDARD, settingsOf } from "./policy";
import { settings } from "./settings";
import { policiesText } from "./text";

const settingsIn = (group: string) =>
  Object.fromEntries(Object.entries(settings).filter(([, row]) => row.group === group));

export function PolicyForm({ policy, onSaved }: { policy: Policy; onSaved: () => void }) {
  const form = useForm({ initialValues: { name: policy.name, ...settingsOf(policy) } });
  const standard = policy.name === STANDARD;
  return (
    <SaveForm
      long
      form={form}
      send={(values) => client.mutation(PolicyUpdate, { input: { id: policy.id, ...values } })}
      onSaved={onSaved}
    >
      <Paper p={{ base: "md", sm: "lg" }}>
        <TextInput
          label={fieldText.name}
          description={standard && policiesText.keepsName}
          required
          readOnly={standard}
          {...form.getInputProps("name")}
        />
      </Paper>
      {Object.entries(policiesText.groups).map(([group, title]) => (
        <Card key={group} title={title}>
          <SettingGrid form={form} settings={settingsIn(group)} />
        </Card>
      ))}
    </SaveForm>
  );
}
