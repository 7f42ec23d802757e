import { wholePercent } from "./format";

const STEPS = 6;

/** The scale ends at the highest value, rounded up so that its steps are whole percents. */
export function heatScale(values: (number | null)[]) {
  const highest = values.reduce<number>((most, value) => Math.max(most, value ?? 0), 0);
  const width = Math.max(1, Math.ceil((highest * 100) / STEPS)) / 100;
  const colours = (step: number) => ({
    fill: `var(--heat-${step})`,
    ink: `var(--heat-ink-${step < 3 ? "low" : "high"})`,
  });
  return {
    coloursOf: (value: number | null) =>
      value === null
        ? { fill: "var(--page)", ink: "var(--ink-soft)" }
        : colours(Math.min(STEPS - 1, Math.floor(value / width))),
    steps: Array.from({ length: STEPS }, (_, step) => ({
      ...colours(step),
      name: wholePercent(step * width),
    })),
  };
}

export type HeatScale = ReturnType<typeof heatScale>;
