import { type Browser, test as base, expect, type Page } from "@playwright/test";
import { type Server, start } from "./support/carrel";
import { button, record, seat, signIn } from "./support/page";

const test = base.extend<{ demo: Server }>({
  demo: [
    async ({ browserName: _ }, use) => {
      const demo = await start("demo");
      await use(demo);
      await demo.stop();
    },
    { timeout: 180_000 },
  ],
});

async function visit(browser: Browser, demo: Server, [username = "", password = ""]: string[] = []) {
  const page = await browser.newPage();
  const log = record(page);
  await page.goto(demo.url);
  await signIn(page, username, password);
  await page.getByRole("link", { name: "Open round the clock" }).first().click();
  await expect(page.getByLabel("Until")).toBeEnabled();
  return { page, log };
}

/** Everything that the map says, seat by seat. */
const looks = (page: Page) =>
  page.locator("button[data-look]").evaluateAll((seats) => seats.map(({ ariaLabel }) => ariaLabel).join());

test("the demo's map lives, and two readers see each other's reservations", async ({ browser, demo }) => {
  const readers = await demo.printed(/^\s+reader\s+(\S+)\s+(\S+)/i, 2);
  const [ann, ben] = [await visit(browser, demo, readers[0]), await visit(browser, demo, readers[1])];

  await test.step("simulated readers change the map, and the page asks for nothing", async () => {
    const [before, asked] = [await looks(ann.page), [...ann.log.requests]];
    await expect.poll(() => looks(ann.page), { timeout: 60_000 }).not.toBe(before);
    expect(ann.log.requests).toEqual(asked);
  });

  // Days ahead, where no simulated reader competes for the seat.
  for (const { page } of [ann, ben]) {
    await page.getByLabel("Day", { exact: true }).selectOption({ index: 4 });
    await page.getByLabel("From").selectOption({ label: "03:00" });
  }

  for (const [taker, watcher] of [
    [ann, ben],
    [ben, ann],
  ] as const) {
    const label = await taker.page
      .getByLabel(/^Seat .*, Free$/)
      .first()
      .innerText();
    await expect(seat(watcher.page, label, "Free")).toBeAttached();
    await seat(taker.page, label, "Free").click();
    await button(taker.page, /^Reserve 03:00/).click();
    await expect(seat(taker.page, label, "Yours")).toBeVisible();
    await expect(seat(watcher.page, label, "Reserved")).toBeAttached();
  }

  for (const { log } of [ann, ben]) {
    // The map was read once for each of the two days. Everything else about it was pushed.
    expect(log.requests.filter((name) => name === "RoomMap")).toHaveLength(2);
    expect([...log.hosts]).toEqual([new URL(demo.url).host]);
    expect(log.errors).toEqual([]);
  }
});
