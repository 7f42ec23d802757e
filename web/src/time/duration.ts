export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

const units = { D: DAY, H: HOUR, M: MINUTE, S: SECOND };

/** Reads an ISO 8601 duration of days or less, such as PT1H30M, as milliseconds. */
export function parseDuration(duration: string): number {
  let total = 0;
  for (const [, amount, unit] of duration.matchAll(/([\d.]+)([DHMS])/g)) {
    total += Number(amount) * units[unit as keyof typeof units];
  }
  return total;
}

/** Writes the time left as 4:05 or 1:04:05. It stops at zero. */
export function formatCountdown(left: number): string {
  const seconds = Math.max(0, Math.ceil(left / SECOND));
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const pad = (value: number) => String(value).padStart(2, "0");
  return `${hours > 0 ? `${hours}:${pad(minutes)}` : minutes}:${pad(seconds % 60)}`;
}
