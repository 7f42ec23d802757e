import { Group, Text } from "@mantine/core";
import { useForm } from "@mantine/form";
import { client } from "../api/client";
import { DialogButton } from "../forms/DialogButton";
import { FormDialog } from "../forms/FormDialog";
import { NumberField } from "../forms/NumberField";
import { text } from "../text";
import { Card } from "../ui/Card";
import { RetentionUpdate } from "./mutations";
import { tariffText } from "./text";

type Retention = { months: number; onDone: () => void };

export function RetentionCard(retention: Retention) {
  const words = tariffText.retention;
  return (
    <Card title={words.title} hint={words.hint}>
      <Group>
        <Text fw={600}>{words.kept(retention.months)}</Text>
        <DialogButton
          name={words.change}
          dialog={(close) => <RetentionDialog {...retention} onClose={close} />}
        />
      </Group>
    </Card>
  );
}

function RetentionDialog({ months, ...dialog }: Retention & { onClose: () => void }) {
  const form = useForm({ initialValues: { months } });
  const words = tariffText.retention;
  return (
    <FormDialog
      {...dialog}
      title={words.title}
      intro={words.warning}
      submit={text.save}
      danger={form.values.months < months}
      form={form}
      send={() => client.mutation(RetentionUpdate, { input: form.values })}
    >
      <NumberField label={words.months} data-autofocus {...form.getInputProps("months")} />
    </FormDialog>
  );
}
