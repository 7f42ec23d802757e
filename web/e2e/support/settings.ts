import { readFile } from "node:fs/promises";
import { expect, type Locator, type Page } from "@playwright/test";

type Scope = Page | Locator;

/** An input by its whole label, required or not. */
export const field = (scope: Scope, label: string) =>
  scope.getByLabel(new RegExp(`^${label}( \\*)?$`)).and(scope.locator("input, select, textarea"));

export const press = (scope: Scope, name: string) => scope.getByRole("button", { name, exact: true }).click();

export async function save(form: Locator) {
  await press(form, "Save");
  await expect(form.getByRole("status")).toHaveText("Saved");
}

/** Submits the open dialog, which must be accepted. */
export async function confirm(page: Page, name: string) {
  await press(page.getByRole("dialog"), name);
  await expect(page.getByRole("dialog")).toBeHidden();
}

export async function downloaded(page: Page, name: string): Promise<string> {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  return readFile(await file.path(), "utf8");
}

/** The server carries out the next such operation, and the page never hears of it. */
export async function loseAnswerTo(page: Page, operation: string) {
  let lost = false;
  await page.route("**/graphql", async (route) => {
    if (lost || route.request().postDataJSON().operationName !== operation) return route.fallback();
    lost = true;
    await route.fetch();
    await route.abort();
  });
}
