import { Group, Text } from "@mantine/core";
import { useForm } from "@mantine/form";
import { useState } from "react";
import { client } from "../api/client";
import { useLoad } from "../api/useLoad";
import { deskText } from "../desk/text";
import { DialogButton } from "../forms/DialogButton";
import { NumberField } from "../forms/NumberField";
import { ReasonDialog } from "../forms/ReasonDialog";
import { SaveForm } from "../forms/SaveForm";
import { Card } from "../ui/Card";
import { Loaded } from "../ui/Loaded";
import { Page } from "../ui/Page";
import { RetentionUpdate, StandingReset } from "./mutations";
import { TariffForm } from "./TariffForm";
import { TariffQuery } from "./tariff";
import { tariffText } from "./text";

export function TariffPage() {
  return (
    <Page narrow title={deskText.sections.standing} intro={tariffText.intro}>
      <Loaded load={useLoad(TariffQuery, {})}>
        {({ standingRules, retentionMonths }) => (
          <>
            <TariffForm tariff={standingRules} />
            <ResetCard />
            {retentionMonths && <RetentionCard months={retentionMonths} />}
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

function RetentionCard({ months }: { months: number }) {
  const form = useForm({ initialValues: { months } });
  const words = tariffText.retention;
  return (
    <Card title={words.title} hint={words.hint}>
      <SaveForm form={form} send={(input) => client.mutation(RetentionUpdate, { input })}>
        <NumberField
          label={words.months}
          description={words.monthsHint}
          styles={{ wrapper: { maxWidth: 160 } }}
          {...form.getInputProps("months")}
        />
      </SaveForm>
    </Card>
  );
}
