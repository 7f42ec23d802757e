import { Stack, Text } from "@mantine/core";
import { DateTimeInput } from "../forms/DateTimeInput";
import classes from "./Records.module.css";
import { recordsText } from "./text";

/** Both ends as the building's clock shows them. */
export type WallPeriod = { start: string; end: string };

type Props = {
  zone: string;
  value: WallPeriod;
  onChange: (period: WallPeriod) => void;
  optional?: keyof WallPeriod;
  /** Says what leaving it empty means. */
  hint?: string;
  startFixed?: boolean;
};

export function PeriodFields({ zone, value, onChange, optional, hint, startFixed }: Props) {
  const field = (end: keyof WallPeriod) => ({
    required: optional !== end,
    value: value[end],
    onChange: ({ target }: { target: HTMLInputElement }) => onChange({ ...value, [end]: target.value }),
  });
  return (
    <Stack gap={4}>
      <div className={classes.period}>
        <DateTimeInput label={recordsText.from} disabled={startFixed} {...field("start")} />
        <DateTimeInput label={recordsText.until} {...field("end")} />
      </div>
      <Text size="xs" c="dimmed">
        {hint} {recordsText.clock(zone)}
      </Text>
    </Stack>
  );
}
