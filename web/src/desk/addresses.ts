import { withSearch } from "../address/withSearch";
import { roomAddress } from "../room/address";

const pageOf = (section: string) => (id: string) => `/staff/${section}/${encodeURIComponent(id)}`;

export const accountAddress = pageOf("accounts");
export const personAddress = pageOf("people");
export const policyAddress = pageOf("policies");
export const webhookAddress = pageOf("webhooks");

export const groupAddress = (group: string) => withSearch("/staff/accounts", { group });

export const boardAddress = (roomId: string, seat?: string) => withSearch(pageOf("board")(roomId), { seat });

/** Each of a room's pages. */
export function roomAddresses(roomId: string) {
  const settings = pageOf("rooms")(roomId);
  return {
    settings,
    plan: `${settings}/plan`,
    labels: `${settings}/labels`,
    board: boardAddress(roomId),
    map: roomAddress(roomId),
  };
}

/** A list of records, narrowed by ids. */
export const recordsAddress = (
  list: "reservations" | "audit",
  ids: { person: string } | { room: string; seat: string },
) => withSearch(`/staff/${list}`, ids);
