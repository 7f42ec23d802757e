import { useForm } from "@mantine/form";
import { client } from "../api/client";
import { SaveForm } from "../forms/SaveForm";
import { SettingGrid } from "../forms/SettingGrid";
import { Card } from "../ui/Card";
import { CostsField, withNoBans } from "./CostsField";
import { StandingRulesUpdate } from "./mutations";
import { creditSettings, strikeSettings } from "./settings";
import type { Tariff } from "./tariff";
import { tariffText } from "./text";

export function TariffForm({ tariff }: { tariff: Tariff }) {
  const form = useForm({ initialValues: { ...tariff, penalties: withNoBans(tariff.penalties) } });
  return (
    <SaveForm long form={form} send={(input) => client.mutation(StandingRulesUpdate, { input })}>
      <Card title={tariffText.strikes}>
        <SettingGrid form={form} settings={strikeSettings} />
      </Card>
      <Card title={tariffText.credit}>
        <SettingGrid form={form} settings={creditSettings} />
      </Card>
      <Card title={tariffText.costs}>
        <CostsField {...form.getInputProps("penalties")} />
      </Card>
    </SaveForm>
  );
}
