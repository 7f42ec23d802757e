import { expect, type Page } from "@playwright/test";
import { expectAccessible } from "./support/accessibility";
import { test } from "./support/library";
import { record, seat } from "./support/page";

const settled = (page: Page) =>
  expect(page.getByRole("status", { name: /^(Loading|加载中)$/ })).toHaveCount(0);

test("a reader's first visit to the map is light, and fetches nothing of the staff's", async ({
  page,
  library,
}) => {
  const room = await library.addRoom();
  await library.signIn(page);
  await page.goto(room.url);
  await expect(seat(page, "A2", "Free")).toBeVisible();
  const scripts = await page.evaluate(() =>
    (performance.getEntriesByType("resource") as PerformanceResourceTiming[])
      .filter(({ name }) => name.endsWith(".js"))
      .map(({ name, encodedBodySize }) => ({ name, size: encodedBodySize })),
  );
  expect(scripts.filter(({ name }) => /Desk|Page-|graphiql/.test(name))).toEqual([]);
  const sent = scripts.reduce((sum, { size }) => sum + size, 0);
  expect(sent).toBeGreaterThan(50_000);
  expect(sent).toBeLessThan(200_000);
});

test("no page asks the server anything while it is left open", async ({ page, library }) => {
  const room = await library.addRoom();
  const { token } = await library.signIn(page, "admin");
  const log = record(page);
  await page.clock.install();
  const id = encodeURIComponent(room.id);
  const staffPages = [
    "people",
    "reservations",
    "appeals",
    "closures",
    "mail",
    "audit",
    "reports",
    "rooms",
    "tokens",
  ];
  await library.reserve(token, room, "A2");

  for (const path of [
    "/",
    "/my",
    "/notices",
    `/staff/board/${id}?seat=A2`,
    ...staffPages.map((name) => `/staff/${name}`),
  ]) {
    await page.goto(library.server.url + path, { waitUntil: "networkidle" });
    await settled(page);
    const asked = [...log.requests];
    await page.clock.fastForward("02:00");
    // Whatever the timers sent is on record once a later request is.
    await page.evaluate(() => fetch("/healthz"));
    expect(log.requests, path).toEqual([...asked, `${library.server.url}/healthz`]);
  }
});

test.describe("in Chinese and in the dark", () => {
  test.use({ colorScheme: "dark" });

  test("pages stay legible, and the server's refusals are in Chinese too", async ({ page, library }) => {
    const room = await library.addRoom();
    const { token } = await library.signIn(page, "admin");
    await library.reserve(token, room, "A2");
    await page.evaluate(() => localStorage.setItem("carrel-language", "zh"));

    await page.goto(`${room.url}?seat=B1`);
    await expect(page.locator("html")).toHaveAttribute("lang", "zh-CN");
    await expect(page.getByText(/您在 \d\d:\d\d 至 \d\d:\d\d 已有另一个座位/)).toBeVisible();
    await expectAccessible(page);

    const id = encodeURIComponent(room.id);
    for (const path of ["/my", `/staff/board/${id}?seat=A2`, `/staff/rooms/${id}`]) {
      await page.goto(library.server.url + path);
      await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
      await settled(page);
      await expectAccessible(page);
    }
  });
});
