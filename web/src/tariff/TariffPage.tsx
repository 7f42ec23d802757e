import { Group, Text } from "@mantine/core";
import { useForm } from "@mantine/form";
import { useState } from "react";
import { client } from "../api/client";
import { useLoad } from "../api/useLoad";
import { deskText } from "../desk/text";
import { DialogButton } from "../forms/DialogButton";
import { FormDialog } from "../forms/FormDialog";
import { NumberField } from "../forms/NumberField";
import { ReasonDialog } from "../forms/ReasonDialog";
import { text } from "../text";
import { Card } from "../ui/Card";
import { Loaded } from "../ui/Loaded";
import { Page } from "../ui/Page";
import { RetentionUpdate, StandingReset } from "./mutations";
import { TariffForm } from "./TariffForm";
import { TariffQuery } from "./tariff";
import { tariffText } from "./text";

export function TariffPage() {
  const load = useLoad(TariffQuery, {});
  return (
    <Page narrow title={deskText.sections.standing} intro={tariffText.intro}>
      <Loaded load={load}>
        {({ standingRules, retentionMonths }) => (
          <>
            <TariffForm tariff={standingRules} />
            <ResetCard />
            {retentionMonths && <RetentionCard months={retentionMonths} onDone={load.reload} />}
          </>
        )}
      </Loaded>
    </Page>
  );
}

function ResetCard() {
  const [done, setDone] = useState(false);
  const words = tariffText.reset;
  return (
    <Card title={words.title} hint={words.hint}>
      <Group>
        <DialogButton
          name={words.name}
          c="var(--alarm)"
          dialog={(close) => (
            <ReasonDialog
              title={words.question}
              intro={words.warning}
              submit={words.name}
              danger
              send={(reason) => client.mutation(StandingReset, { input: { reason } })}
              onDone={() => setDone(true)}
              onClose={close}
            />
          )}
        />
        <Text role="status" size="sm">
          {done && words.done}
        </Text>
      </Group>
    </Card>
  );
}

type Retention = { months: number; onDone: () => void };

function RetentionCard(retention: Retention) {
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
