import type { Page } from "@playwright/test";
import type { Library } from "./library";

/** A tab of the main menu, whatever count it carries. */
export const tab = (page: Page, name: string) => page.getByRole("banner").getByRole("link", { name });

/** A room with a policy of its own, and what its labels and its screen show. */
export async function addRoomWithRules(library: Library, name: string, rules: object) {
  const room = await library.addRoom(name);
  const { token } = await library.addUser("admin");
  const { policy } = await library.mutate<{ policy: { id: string } }>(
    token,
    "policyCreate",
    "PolicyCreateInput",
    { name: room.id, ...rules },
    "policy { id }",
  );
  await library.mutate(token, "roomUpdate", "RoomUpdateInput", { id: room.id, policyId: policy.id });

  type Codes = { room: { doorCode: { code: string }; seat: { id: string; code: string } } };
  async function codes(label: string) {
    const query = `query ($id: ID!, $label: String!) { room(id: $id) { doorCode { code } seat(label: $label) { id code } } }`;
    return (await library.call<Codes>(token, query, { id: room.id, label })).room;
  }

  return {
    ...room,
    admin: token,
    codes,
    changeRules: (change: object) =>
      library.mutate(token, "policyUpdate", "PolicyUpdateInput", { id: policy.id, ...change }),
    async labelUrl(label: string) {
      const { seat } = await codes(label);
      return `${library.server.url}/seats/${encodeURIComponent(seat.id)}#${seat.code}`;
    },
    doorUrl: (code: string) => `${library.server.url}/here/${encodeURIComponent(room.id)}#${code}`,
  };
}
