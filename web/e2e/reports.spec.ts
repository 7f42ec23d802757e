import { readFile } from "node:fs/promises";
import { expect, type Page } from "@playwright/test";
import { expectAccessible } from "./support/accessibility";
import { type Library, test, zone } from "./support/library";
import { button, seat } from "./support/page";

const daysAgo = (days: number) =>
  new Date(Date.now() - days * 86_400_000).toLocaleDateString("sv", { timeZone: zone });

const tile = (page: Page, name: string) =>
  page.locator("dl > div", { has: page.getByText(name, { exact: true }) });

async function importHistory(library: Library, rows: string[]) {
  await library.importFile("reservations", [
    "username,building,room,seat,start,end,status,checked_in",
    ...rows,
  ]);
  await library.command("reports", "rebuild");
}

test("a manager reads a room's week, its heatmap and its no-shows, and takes the figures away", async ({
  page,
  library,
}) => {
  const room = await library.addRoom(`=<b>Annex</b> ${test.info().project.name}`);
  const { username } = await library.addUser("reader");
  const row = (ago: number, label: string, from: string, to: string, status: string, checkedIn = "") =>
    [
      username,
      "Main",
      room.name,
      label,
      `${daysAgo(ago)} ${from}`,
      `${daysAgo(ago)} ${to}`,
      status,
      checkedIn && `${daysAgo(ago)} ${checkedIn}`,
    ].join();
  await importHistory(library, [
    row(20, "B2", "09:00", "10:00", "completed"),
    row(10, "A2", "09:00", "10:00", "completed"),
    row(3, "007", "00:00", "21:00", "completed"),
    row(3, "A2", "21:00", "23:00", "completed", "22:00"),
    row(4, "B1", "09:00", "10:00", "no-show"),
  ]);
  await library.signIn(page, "staff");
  await page.goto(`${library.server.url}/staff/reports`);
  await page.getByLabel("Place").selectOption({ label: room.name });

  await test.step("the overview compares the week with the one before", async () => {
    await expect(tile(page, "Time in use")).toHaveText("Time in use22 hrsUp from 1 hr");
    await expect(tile(page, "Reservations")).toContainText("3Up from 1");
    await expect(page.getByRole("img", { name: "Utilisation over time" })).toContainText("Previous period");
    const grid = page.getByRole("table", { name: "By weekday and hour" });
    await expect(grid.getByRole("cell", { name: "20", exact: true })).toHaveCount(22);
    await expect(page.getByRole("table", { name: "By room" })).toContainText(room.name);
    await expectAccessible(page);
  });

  await test.step("a downloaded name does not run as a formula", async () => {
    const saving = page.waitForEvent("download");
    await button(page, "Download CSV: By room").click();
    const [, line] = (await readFile(await (await saving).path(), "utf8")).split("\r\n");
    expect(line?.split(",").slice(0, 3)).toEqual([`"'${room.name}"`, String(22 / (5 * 7 * 24)), "3"]);
  });

  await test.step("the heatmap is painted on the plan, and says its values in words", async () => {
    await page.getByRole("tab", { name: "Heatmap" }).click();
    await seat(page, "007", "12.5%").click();
    await expect(page.getByText("Seat 007: 12.5% utilisation, 1 reservation")).toBeVisible();
    const hottest = page.getByRole("table", { name: "Hottest seats" }).locator("tbody tr");
    await expect(hottest, "only seats that were used").toHaveText([/^007/, /^A2/]);
    await expectAccessible(page);
  });

  await test.step("no-shows are traced to people and seats", async () => {
    await page.getByRole("tab", { name: "No-shows" }).click();
    await expect(tile(page, "No-show rate")).toContainText("33.3%");
    await expect(page.getByRole("table", { name: "By person" }).getByRole("link")).toHaveText(username);
    await expect(page.getByRole("table", { name: "By seat" })).toContainText("B1");
    await expectAccessible(page);
  });

  await test.step("the address keeps the question, and dates that make no sense are explained", async () => {
    await page.getByRole("tab", { name: "Demand" }).click();
    await page.reload();
    await expect(page.getByRole("table", { name: "Peak demand by area" })).toContainText(room.name);
    await page.getByLabel("Period").selectOption({ label: "Other dates" });
    await page.getByLabel("To", { exact: true }).fill("2020-01-31");
    await expect(page.getByText("Choose a first and a last day")).toBeVisible();
    await page.getByLabel("From", { exact: true }).fill("2020-01-01");
    await expect(page.getByText("Nothing to report for these days")).toBeVisible();
  });
});

test("a reader is told that a room is usually busy, from the weeks before", async ({ page, library }) => {
  const name = `Popular ${test.info().project.name}`;
  const labels = Array.from({ length: 12 }, (_, seat) => `P${seat}`);
  const room = await library.addRoom(name);
  await library.importFile("seats", [
    "building,room,seat",
    ...labels.map((label) => `Main,${name},${label}`),
  ]);
  await importHistory(
    library,
    labels.map((label) => `,Main,${name},${label},${daysAgo(36)} 00:00,${daysAgo(0)} 00:00,completed,`),
  );
  await library.signIn(page);
  await page.goto(room.url);
  await expect(page.getByText("Usually busy at this time")).toBeVisible();
});
