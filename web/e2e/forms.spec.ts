import { expect } from "@playwright/test";
import { test } from "./support/library";
import { button } from "./support/page";

test("a form outlives a failed refresh, and saves only what was changed in it", async ({ page, library }) => {
  const room = await library.addRoom();
  const { token } = await library.signIn(page, "admin");
  await page.goto(`${library.server.url}/staff/rooms/${encodeURIComponent(room.id)}`);
  await page.getByLabel("Floor", { exact: true }).fill("7");

  await page.route("**/graphql", (route) => route.abort());
  const failed = page.waitForEvent("requestfailed");
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange", { bubbles: true })));
  await failed;
  await page.unrouteAll({ behavior: "wait" });

  const name = `${room.name}, renamed meanwhile`;
  await library.mutate(token, "roomUpdate", "RoomUpdateInput", { id: room.id, name });
  await button(page, "Save").first().click();
  await expect(page.getByText("Saved", { exact: true })).toBeVisible();
  const stored = await library.call(token, "query ($id: ID!) { room(id: $id) { name floor } }", {
    id: room.id,
  });
  expect(stored).toEqual({ room: { name, floor: "7" } });
});
