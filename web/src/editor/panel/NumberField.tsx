import { NumberInput } from "@mantine/core";
import { useState } from "react";
import { GRID, MAX_COORDINATE } from "../model/plan";

type Props = {
  label: string;
  value: number;
  min?: number;
  max?: number;
  whole?: boolean;
  onChange: (value: number) => void;
};

/** Reports only numbers within its range, and lets anything stand while it is being typed. */
export function NumberField({
  label,
  value,
  min = -MAX_COORDINATE,
  max = MAX_COORDINATE,
  whole,
  onChange,
}: Props) {
  const [typed, setTyped] = useState<string | number>();

  function change(entered: string | number) {
    setTyped(entered);
    const number = Number.parseFloat(String(entered));
    if (number >= min && number <= max && number !== value) onChange(number);
  }

  return (
    <NumberInput
      label={label}
      hideControls
      clampBehavior="none"
      min={min}
      max={max}
      step={whole ? 1 : GRID}
      decimalScale={whole ? 0 : 3}
      allowNegative={min < 0}
      value={typed ?? value}
      onChange={change}
      onBlur={() => setTyped(undefined)}
    />
  );
}
