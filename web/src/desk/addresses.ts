function address(path: string, search: Record<string, string>): string {
  const query = String(new URLSearchParams(search));
  return query ? `${path}?${query}` : path;
}

export const boardAddress = (roomId: string, seat?: string) =>
  address(`/staff/board/${encodeURIComponent(roomId)}`, seat === undefined ? {} : { seat });

export const personAddress = (id: string) => `/staff/people/${encodeURIComponent(id)}`;

/** A list of records, narrowed by ids. */
export const recordsAddress = (
  list: "reservations" | "audit",
  ids: { person: string } | { room: string; seat: string },
) => address(`/staff/${list}`, ids);
