import { expect } from "@playwright/test";
import { test } from "./support/library";
import { record } from "./support/page";

test("GraphiQL runs a query with nothing from an outside host", async ({ page, library }) => {
  const room = await library.addRoom();
  const log = record(page);

  await page.goto(`${library.server.url}/graphiql`);
  await expect(page.getByRole("region", { name: "Query Editor" })).toContainText("FreeSeats");
  await page.getByRole("button", { name: /^Execute query/ }).click();
  await expect(page.getByRole("region", { name: "Result Window" })).toContainText(room.name);

  await page.getByRole("button", { name: "Show Documentation Explorer" }).click();
  await expect(page.getByRole("link", { name: "Subscription" }).first()).toBeVisible();
  expect([...log.hosts]).toEqual([new URL(library.server.url).host]);
  expect(log.errors).toEqual([]);
});
