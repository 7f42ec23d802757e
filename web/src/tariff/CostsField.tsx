import { Input } from "@mantine/core";
import { NullableDurationField } from "../forms/DurationField";
import type { FieldProps } from "../forms/field";
import { NumberField } from "../forms/NumberField";
import { violationNames } from "../reservations/names";
import classes from "./Costs.module.css";
import type { Tariff } from "./tariff";
import { tariffText } from "./text";

type Cost = Tariff["penalties"][number];

/** The API writes "no ban" as zero. A zero that is being typed is written otherwise, and stays in its input. */
const NO_BAN = "P0D";

export const withNoBans = (costs: Cost[]) =>
  costs.map((cost) => (cost.ban === "PT0S" ? { ...cost, ban: NO_BAN } : cost));

export function CostsField({ value = [], onChange, error }: FieldProps<Cost[]>) {
  const words = tariffText.cost;

  function row(cost: Cost, index: number) {
    const change = (part: Partial<Cost>) => onChange(value.with(index, { ...cost, ...part }));
    const name = violationNames[cost.kind];
    return (
      <fieldset key={cost.kind} className={classes.cost} aria-label={name}>
        <p>{name}</p>
        <NumberField
          label={words.strikes}
          step="any"
          max={100_000}
          value={cost.strikes}
          onChange={(strikes) => change({ strikes })}
        />
        <NumberField
          label={words.points}
          max={1000}
          value={cost.points}
          onChange={(points) => change({ points })}
        />
        <NullableDurationField
          label={words.ban}
          none={tariffText.noBan}
          unitOfZero="day"
          value={cost.ban === NO_BAN ? null : cost.ban}
          onChange={(ban) => change({ ban: ban ?? NO_BAN })}
        />
      </fieldset>
    );
  }

  return (
    <Input.Wrapper error={error}>
      <div className={classes.costs}>{value.map(row)}</div>
    </Input.Wrapper>
  );
}
