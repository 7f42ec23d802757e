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
    // For a moment after a change of tab, GraphiQL would still send the last tab's operation name.
    await expect
      .poll(() => page.evaluate(() => localStorage.getItem("graphiql:operationName") ?? "FreeSeats"))
      .toBe(name);
    await page.getByRole("button", { name: /^Execute query/ }).click();
    await expect(page.getByRole("region", { name: "Result Window" })).toContainText(answer);
    await expect(page.getByRole("region", { name: "Result Window" })).not.toContainText("errors");
  }

  await page.getByRole("button", { name: "Show Documentation Explorer" }).click();
  await expect(page.getByRole("link", { name: "Subscription" }).first()).toBeVisible();
  expect([...log.hosts]).toEqual([new URL(library.server.url).host]);
  expect(log.errors).toEqual([]);
});

test("GraphiQL shows defaults, and completes, checks and tidies what is typed", async ({ page, library }) => {
  const log = record(page);
  await page.goto(`${library.server.url}/graphiql`);
  await page.getByRole("button", { name: "Show Documentation Explorer" }).click();
  await page.getByRole("link", { name: "Query", exact: true }).click();
  const docs = page.getByRole("region", { name: "Documentation Explorer" });
  await expect(docs).toContainText("orderBy: RecordOrder! = NEWEST_FIRST");

  const editor = page.getByRole("region", { name: "Query Editor" });
  await editor.locator(".CodeMirror").click();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.type("{ buildi");
  await page.getByRole("option", { name: "buildings", exact: true }).click();
  // The editor takes the focus back a moment after the click.
  await expect(editor.locator("textarea")).toBeFocused();
  // Typed key by key, this would race with the next list of suggestions.
  await page.keyboard.insertText("{nothing}");
  await expect(editor.locator(".CodeMirror-lint-mark-error").first()).toHaveText("nothing");

  await page.getByRole("button", { name: /^Prettify query/ }).click();
  await expect(editor).toContainText("buildings {");
  expect(log.errors).toEqual([]);
});
