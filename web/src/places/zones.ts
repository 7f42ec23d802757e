import { text } from "../text";
import { placesText } from "./text";

/** Some browsers still list these zones under names that nobody searches for. */
const renamed: Record<string, string> = {
  "Asia/Calcutta": "Asia/Kolkata",
  "Asia/Katmandu": "Asia/Kathmandu",
  "Asia/Rangoon": "Asia/Yangon",
  "Asia/Saigon": "Asia/Ho_Chi_Minh",
  "Europe/Kiev": "Europe/Kyiv",
};

const current = (zone: string) => renamed[zone] ?? zone;

/** Only a suggestion for a new building. */
export const browserZone = () => current(Intl.DateTimeFormat().resolvedOptions().timeZone);

const labels = new Map<string, string>();

/** Such as "Europe/Berlin · Central European Time". */
export function zoneLabel(zone: string): string {
  const label =
    labels.get(zone) ??
    [zone.replaceAll("_", " "), placesText.building.cities[zone], commonName(zone)]
      .filter(Boolean)
      .join(" · ");
  labels.set(zone, label);
  return label;
}

function commonName(timeZone: string): string | undefined {
  try {
    const format = new Intl.DateTimeFormat(text.locale, { timeZone, timeZoneName: "longGeneric" });
    return format.formatToParts().find(({ type }) => type === "timeZoneName")?.value;
  } catch {
    // The server may know a zone that this browser does not.
    return undefined;
  }
}

export function zonesWith(chosen: string): string[] {
  return [...new Set([...Intl.supportedValuesOf("timeZone").map(current), "UTC", chosen])].sort();
}
