import { Box, Switch } from "@mantine/core";
import { DurationField, NullableDurationField } from "../forms/DurationField";
import type { FieldProps } from "../forms/field";
import { ListField } from "../forms/ListField";
import { TimeField } from "../forms/TimeField";
import type { Settings } from "./policy";
import { policiesText } from "./text";

export const QuotaField = (field: FieldProps<string | null>) => (
  <NullableDurationField {...field} none={policiesText.noLimit} />
);

export const OptionalDurationField = (field: FieldProps<string | null>) => (
  <NullableDurationField {...field} none={policiesText.off} />
);

export const SwitchField = ({ value, onChange, ...field }: FieldProps<boolean>) => (
  <Switch {...field} checked={value} onChange={({ target }) => onChange(target.checked)} />
);

export function MealsField(field: FieldProps<Settings["mealWindows"]>) {
  const words = policiesText.meals;
  return (
    <ListField {...field} add={words.add} rowName={words.row} blank={{ from: "", until: "", limit: "PT1H" }}>
      {({ from, until, limit }, change) => (
        <>
          <TimeField label={words.from} flex="1 1 110px" value={from} onChange={(from) => change({ from })} />
          <TimeField
            label={words.until}
            flex="1 1 110px"
            value={until}
            onChange={(until) => change({ until })}
          />
          <Box flex="1 1 190px">
            <DurationField label={words.limit} value={limit} onChange={(limit) => change({ limit })} />
          </Box>
        </>
      )}
    </ListField>
  );
}
