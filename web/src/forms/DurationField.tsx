import { Group, Input, NativeSelect } from "@mantine/core";
import { useId, useState } from "react";
import type { FieldProps } from "./field";
import { fieldText } from "./fieldText";
import { type Length, toDuration, toLength, type Unit, units } from "./length";

type Props = FieldProps<string | null> & {
  /** Words for null. Without them it cannot be chosen. */
  none?: string;
  unitOfZero?: Unit;
};

/** A number and its unit, for an ISO 8601 duration. */
export function DurationField({ onChange, ...field }: FieldProps<string> & Pick<Props, "unitOfZero">) {
  return <NullableDurationField {...field} onChange={(duration) => duration && onChange(duration)} />;
}

export function NullableDurationField({
  label,
  description,
  error,
  value = null,
  onChange,
  none,
  unitOfZero,
  ...input
}: Props) {
  const id = useId();
  // What was typed stays as it was typed: 60 minutes must not turn into 1 hour under the cursor.
  const [typed, setTyped] = useState<Length>();
  const asTyped = typed && (value === null || toDuration(typed) === value);
  const length = asTyped ? typed : toLength(value ?? "PT1H", unitOfZero);

  function change(part: Partial<Length> | null) {
    const next = { ...length, ...part };
    setTyped(next);
    onChange(part && toDuration(next));
  }

  return (
    <Input.Wrapper id={id} label={label} description={description} error={error}>
      <Group gap={6} wrap="nowrap" mt={description ? 5 : 0} mb={error ? 5 : 0}>
        {value !== null && (
          <Input
            {...input}
            id={id}
            type="number"
            min={0}
            step="any"
            required
            flex={1}
            miw={64}
            my={0}
            error={Boolean(error)}
            value={Number.isNaN(length.amount) ? "" : length.amount}
            onChange={({ target }) => change({ amount: target.valueAsNumber })}
          />
        )}
        <NativeSelect
          id={value === null ? id : `${id}-unit`}
          aria-label={fieldText.within(label ?? input["aria-label"] ?? "", fieldText.unit)}
          w={112}
          flex={value === null ? 1 : "none"}
          value={value === null ? "" : length.unit}
          onChange={({ target }) => change(target.value ? { unit: target.value as Unit } : null)}
          data={[
            ...units.toReversed().map((unit) => ({ value: unit, label: fieldText.units[unit] })),
            ...(none ? [{ value: "", label: none }] : []),
          ]}
        />
      </Group>
    </Input.Wrapper>
  );
}
