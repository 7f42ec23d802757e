import { useCallback } from "react";
import { useSearchParams } from "wouter";
import { navigate } from "wouter/use-browser-location";

/** The address of a room's map, with a seat's panel open if a label is given. */
export function roomAddress(roomId: string, seat?: string): string {
  const path = `/rooms/${encodeURIComponent(roomId)}`;
  return seat === undefined ? path : `${path}?${new URLSearchParams({ seat })}`;
}

/** The label of the selected seat. It lives in the address, so that a seat can be linked to. */
export function useSelectedLabel(roomId: string) {
  const [search] = useSearchParams();
  const select = useCallback(
    (label?: string) => navigate(roomAddress(roomId, label), { replace: true }),
    [roomId],
  );
  return [search.get("seat"), select] as const;
}
