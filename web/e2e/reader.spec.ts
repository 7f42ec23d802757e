import { expect } from "@playwright/test";
import { password, test } from "./support/library";
import { button, card, record, seat, signIn } from "./support/page";

test("a reader reserves tomorrow past midnight, then cancels", async ({ page, library }) => {
  const room = await library.addRoom();
  await library.signIn(page);
  await page.goto(room.url);

  await page.getByLabel("Day", { exact: true }).selectOption({ label: "Tomorrow" });
  await page.getByLabel("From").selectOption({ label: "23:00" });
  await page.getByLabel("Until").selectOption({ label: "01:30 +1 day" });
  await seat(page, "A2", "Free").click();
  await button(page, "Reserve 23:00–01:30").click();
  await expect(card(page, "A2")).toContainText("23:00–01:30");

  await page.getByLabel("From").selectOption({ label: "09:00" });
  await seat(page, "A2", "Free").click();
  await expect(page.getByText("Taken 23:00–01:30")).toBeVisible();

  await button(page, "Cancel").click();
  await button(page, "Give it up").click();
  await expect(page.getByText("No reservations on this day")).toBeVisible();
  await expect(card(page, "A2")).toBeHidden();
});

test("a refusal says what is wrong", async ({ page, library }) => {
  const room = await library.addRoom();
  const { token } = await library.signIn(page);
  await library.reserve(token, room, "A2");

  await page.goto(`${room.url}?seat=B1`);
  await button(page, /^Reserve now/).click();
  await expect(page.getByRole("alert")).toContainText("You already have a seat then");
});

test("pressing Reserve again after a lost answer gives the same reservation", async ({ page, library }) => {
  const room = await library.addRoom();
  await library.signIn(page);
  // With the socket silent the seat stays on offer, as it does for a phone that has lost its network.
  await page.routeWebSocket("**/graphql", (socket) => socket.onMessage(() => {}));
  await page.goto(`${room.url}?seat=B1`);
  await page.getByLabel("Day", { exact: true }).selectOption({ label: "Tomorrow" });
  await page.getByLabel("From").selectOption({ label: "09:00" });

  let answersLost = 0;
  await page.route("**/graphql", async (route) => {
    if (answersLost > 0 || route.request().postDataJSON().operationName !== "ReservationCreate")
      return route.abort();
    await route.fetch();
    answersLost++;
    await route.abort();
  });
  await button(page, "Reserve 09:00–11:00").click();
  await expect(page.getByRole("alert").first()).toContainText("Carrel cannot be reached");

  await page.unroute("**/graphql");
  await button(page, "Reserve 09:00–11:00").click();
  await expect(page.getByRole("region", { name: "Seat B1" })).toBeHidden();
  await expect(card(page, "B1")).toHaveCount(1);
});

test("the map works by keyboard", async ({ page, library }) => {
  const room = await library.addRoom();
  await library.signIn(page);
  await page.goto(room.url);

  await expect(page.getByLabel("Until")).toBeEnabled();
  await page.getByLabel("Until").press("Tab");
  await expect(seat(page, "007", "Free")).toBeFocused();
  for (const key of ["ArrowRight", "ArrowRight", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await expect(page.getByRole("heading", { name: "Seat B2" })).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("heading", { name: "Seat B2" })).toBeHidden();
  await expect(seat(page, "B2", "Free")).toBeFocused();
});

test("signing out ends every tab, and signing in returns to the same page", async ({
  page,
  context,
  library,
}) => {
  const room = await library.addRoom();
  const { username } = await library.signIn(page);
  const otherTab = await context.newPage();
  await otherTab.goto(room.url);
  await expect(seat(otherTab, "A2", "Free")).toBeVisible();

  await page.getByRole("link", { name: "Account" }).click();
  await button(page, "Sign out").click();
  await expect(button(page, "Sign in")).toBeVisible();
  await expect(button(otherTab, "Sign in")).toBeVisible();

  await signIn(otherTab, username, "not the password");
  await expect(otherTab.getByRole("alert")).toContainText("Could not sign you in");
  await signIn(otherTab, username, password);
  await expect(seat(otherTab, "A2", "Free")).toBeVisible();
});

test("markup in a room's name stays text", async ({ page, library }) => {
  const name = "<img src=x onerror=alert(1)><b>Attic</b>";
  await library.addRoom(name);
  const log = record(page);
  await library.signIn(page);

  await page.getByRole("link", { name }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(name);
  await expect(page.locator("main img")).toHaveCount(0);
  expect(log.errors).toEqual([]);
});
