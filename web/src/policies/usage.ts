import { roomsUsing, type SiteBuilding } from "../places/site";
import { text } from "../text";

const list = new Intl.ListFormat(text.locale, { style: "narrow" });

/** Names the rooms that use a policy. It is empty if none does. */
export const nameRoomsUsing = (buildings: SiteBuilding[], policyId: string) =>
  list.format(roomsUsing(buildings, policyId).map(({ name }) => name));
