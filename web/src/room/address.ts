import { useCallback } from "react";
import { useSearchParams } from "wouter";
import { navigate } from "wouter/use-browser-location";
import { withSearch } from "../address/withSearch";

/** The day that a map opens on, and the reservation that is looking for another seat. */
type Purpose = { day?: string; move?: string };

/** The address of a room's map, with a seat's panel open if a label is given. */
export function roomAddress(roomId: string, seat?: string, purpose: Purpose = {}): string {
  return withSearch(`/rooms/${encodeURIComponent(roomId)}`, { seat, ...purpose });
}

export const roomsAddress = ({ move }: Purpose) => withSearch("/", { move });

export function usePurpose(): Purpose {
  const [search] = useSearchParams();
  return { day: search.get("day") ?? undefined, move: search.get("move") ?? undefined };
}

/** The label of the selected seat. It lives in the address, so that a seat can be linked to. */
export function useSelectedLabel(roomId: string) {
  const [search] = useSearchParams();
  const { day, move } = usePurpose();
  const select = useCallback(
    (label?: string) => navigate(roomAddress(roomId, label, { day, move }), { replace: true }),
    [roomId, day, move],
  );
  return [search.get("seat"), select] as const;
}
