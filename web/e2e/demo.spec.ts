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
  await page.clock.install();
  await page.goto(demo.url);
  await signIn(page, username, password);
  await page.getByRole("link", { name: "Open round the clock" }).first().click();
  await expect(page.getByLabel("Until")).toBeEnabled();
  return { page, log };
}

async function reserveAnySeat(page: Page): Promise<string> {
  const label = await page
    .getByLabel(/^Seat .*, Free$/)
    .first()
    .innerText();
  await seat(page, label, "Free").click();
  await button(page, /^Reserve 03:00/).click();
  await expect(seat(page, label, "Yours")).toBeVisible();
  return label;
}

/** Everything that the map says, seat by seat. */
const looks = (page: Page) =>
  page.locator("button[data-look]").evaluateAll((seats) => seats.map(({ ariaLabel }) => ariaLabel).join());

test("the demo's map lives, and two readers see each other's reservations", async ({ browser, demo }) => {
  const readers = await demo.printed(/^\s+reader\s+(\S+)\s+(\S+)/i, 2);
  const [ann, ben] = [await visit(browser, demo, readers[0]), await visit(browser, demo, readers[1])];

  await test.step("simulated readers change the map", async () => {
    const before = await looks(ann.page);
    await expect.poll(() => looks(ann.page), { timeout: 60_000 }).not.toBe(before);
  });

  // Days ahead, where no simulated reader competes for the seat.
  const day = await ann.page.getByRole("option").nth(4).getAttribute("value");
  for (const { page } of [ann, ben]) {
    await page.getByLabel("Day", { exact: true }).selectOption(day);
    await page.getByLabel("From").selectOption({ label: "03:00" });
  }

  await test.step("Ann sees Ben's seat, and asks the server nothing in ten minutes", async () => {
    const asked = [...ann.log.requests];
    await ann.page.clock.fastForward("10:00");
    await expect(seat(ann.page, await reserveAnySeat(ben.page), "Reserved")).toBeVisible();
    expect(ann.log.requests).toEqual(asked);
  });

  await test.step("Ben sees Ann's seat", async () => {
    await expect(seat(ben.page, await reserveAnySeat(ann.page), "Reserved")).toBeVisible();
  });

  for (const { log } of [ann, ben]) {
    expect([...log.hosts]).toEqual([new URL(demo.url).host]);
    expect(log.errors).toEqual([]);
  }
});
