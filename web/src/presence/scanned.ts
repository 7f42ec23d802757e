import { createContext, use } from "react";
import type { Presence } from "../api/graphql";

/** A code that came with the page's address, from a desk's label or a door's screen. */
type Scanned = { kind: "SEAT_CODE" | "DOOR_CODE"; code: string };

export const ScannedContext = createContext<Scanned | undefined>(undefined);

/** The scanned code, if it is of the kind that is wanted. Any other would count as a wrong guess. */
export function useScannedCode(wanted: Presence): string | undefined {
  const scanned = use(ScannedContext);
  return (scanned?.kind === wanted && scanned.code) || undefined;
}
