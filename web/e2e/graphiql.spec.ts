import { expect } from "@playwright/test";
import { examples } from "../src/graphiql/examples";
import { test } from "./support/library";
import { record } from "./support/page";

test("GraphiQL runs each of its examples, with nothing from an outside host", async ({ page, library }) => {
  await library.addRoom();
  const { username } = await library.signIn(page, "staff");
  const log = record(page);
  await page.goto(`${library.server.url}/graphiql`);

  const answers = {
    FreeSeats: "Main",
    FreeSeatsLive: "freeSeatsChanged",
    FindSeats: "features",
    MyReservations: username,
    LatestNoShows: "violations",
  };
  expect(Object.keys(answers)).toHaveLength(examples.length);
  for (const [name, answer] of Object.entries(answers)) {
    await page.getByRole("tablist").getByRole("button", { name, exact: true }).click();
    await expect(page.getByRole("region", { name: "Query Editor" })).toContainText(`${name} {`);
    await page.getByRole("button", { name: /^Execute query/ }).click();
    await expect(page.getByRole("region", { name: "Result Window" })).toContainText(answer);
    await expect(page.getByRole("region", { name: "Result Window" })).not.toContainText("errors");
  }

  await page.getByRole("button", { name: "Show Documentation Explorer" }).click();
  await expect(page.getByRole("link", { name: "Subscription" }).first()).toBeVisible();
  expect([...log.hosts]).toEqual([new URL(library.server.url).host]);
  expect(log.errors).toEqual([]);
});
