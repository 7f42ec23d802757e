import { DAY, HOUR, MINUTE, parseDuration, SECOND } from "../time/duration";
import { fieldText } from "./fieldText";

const sizes = { day: DAY, hour: HOUR, minute: MINUTE, second: SECOND };

export type Unit = keyof typeof sizes;

export const units = Object.keys(sizes) as Unit[];

/** A duration as a person types it. */
export type Length = { amount: number; unit: Unit };

/** Picks the largest unit that leaves nothing over, so that no duration is ever rounded. */
export function toLength(duration: string, unitOfZero: Unit = "minute"): Length {
  const total = parseDuration(duration);
  const unit = total === 0 ? unitOfZero : (units.find((unit) => total % sizes[unit] === 0) ?? "second");
  return { amount: total / sizes[unit], unit };
}

export function toDuration({ amount, unit }: Length): string {
  return `PT${Math.round((amount * sizes[unit]) / SECOND)}S`;
}

export function describeLength(duration: string): string {
  const { amount, unit } = toLength(duration);
  return fieldText.lengths[unit](amount);
}
