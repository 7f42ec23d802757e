// Times each page of a library that cmd/carrel-bench serves, and prints a line of JSON for each.

import { expect, type Page, type Request, test } from "@playwright/test";
import { password } from "../e2e/support/library";

const RUNS = 3;

const paths = [
  ...["/", "/rooms/:room", "/rooms/:hall", "/seats/:seat", "/here/:room"],
  ...["/my", "/my/standing", "/notices", "/account", "/topics", "/topics/:round"],
  ...[
    ...["board", "board/:room", "board/:hall", "people", "people/:person", "reservations", "appeals"],
    ...["closures", "mail", "audit", "reports", "rooms", "rooms/:room", "rooms/:room/plan"],
    ...["rooms/:room/labels", "policies", "standing", "accounts", "accounts/groups", "accounts/:person"],
    ...["files", "tokens", "webhooks"],
  ].map((path) => `/staff/${path}`),
];

/** Loads a page afresh, with its scripts in the cache, and returns its slowest call and when it last changed. */
async function visit(page: Page, address: string) {
  const calls: Request[] = [];
  const note = (request: Request) => request.url().endsWith("/graphql") && calls.push(request);
  await page.goto("about:blank");
  page.on("requestfinished", note);
  await page.goto(address, { waitUntil: "networkidle" });
  await expect(page.getByRole("status", { name: "Loading" })).toHaveCount(0);
  await expect(page.getByRole("heading", { level: 1 })).not.toHaveText(/no such page/i);
  page.off("requestfinished", note);
  expect(calls, address).not.toHaveLength(0);
  for (const call of calls)
    expect(await (await call.response())?.json(), address).not.toHaveProperty("errors");
  const timed = calls.map((request) => ({
    call: request.postDataJSON()?.operationName,
    took: request.timing().responseStart - request.timing().requestStart,
  }));
  const whole = await page.evaluate(() => performance.getEntriesByName("grown").at(-1)?.startTime ?? 0);
  return { whole, call: "", took: 0, ...timed.sort((a, b) => b.took - a.took)[0] };
}

test.use({ viewport: { width: 1360, height: 850 }, isMobile: false });

test("every page", async ({ page }) => {
  test.setTimeout(600_000);
  const library = JSON.parse(process.env.LIBRARY ?? "");
  await page.addInitScript(() =>
    new MutationObserver((changes) => {
      const added = changes.flatMap(({ addedNodes }) => [...addedNodes]);
      if (added.some((node) => node instanceof Element)) performance.mark("grown");
    }).observe(document, { childList: true, subtree: true }),
  );
  await page.goto(library.link);
  await page.getByLabel("New password").fill(password);
  await page.getByRole("button", { name: "Save and sign in" }).click();
  await expect(page.getByRole("banner")).toBeVisible();

  for (const path of paths) {
    const address = new URL(
      path.replace(/:(\w+)/, (_, name) => encodeURIComponent(library[name])),
      library.link,
    );
    const visits: Awaited<ReturnType<typeof visit>>[] = [];
    for (let run = 0; run < RUNS; run++) visits.push(await visit(page, address.href));
    const median = (key: "took" | "whole") =>
      visits.toSorted((a, b) => a[key] - b[key])[Math.floor(RUNS / 2)];
    console.log(JSON.stringify({ path, ...median("took"), whole: median("whole")?.whole }));
  }
});
