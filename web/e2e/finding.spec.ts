import { expect, type Page } from "@playwright/test";
import { expectAccessible } from "./support/accessibility";
import { countTaps, dayOf, furnishedRoom, HOUR, laterDay, markup } from "./support/finding";
import { test, zone } from "./support/library";
import { button, card, seat } from "./support/page";

const link = (page: Page, name: string) => page.getByRole("link", { name });

const choose = (page: Page, field: string, label: string) =>
  page.getByLabel(field, { exact: true }).selectOption({ label });

test("a reader filters, lists, shares and favours seats, and reserves in three taps", async ({
  page,
  context,
  library,
}) => {
  const room = await furnishedRoom(library);
  const reader = await library.signIn(page);
  const reserved = page.getByRole("article", { name: /^Seat / });

  async function act(action: "CheckIn" | "Cancel") {
    type Live = { viewer: { liveReservations: [{ id: string }] } };
    const { viewer } = await library.call<Live>(reader.token, "{ viewer { liveReservations { id } } }");
    await library.act(reader.token, action, viewer.liveReservations[0].id);
  }

  async function giveUp() {
    await act("Cancel");
    await expect(reserved).toBeHidden();
  }

  await test.step("any good seat", async () => {
    const taps = await countTaps(page, async () => {
      await link(page, room.name).click();
      await button(page, "Reserve any good seat").click();
      await expect(reserved).toBeVisible();
    });
    expect(taps).toBe(2);
    await giveUp();
  });

  await test.step("filters count what is free, and bind the choice of any seat", async () => {
    await button(page, `${markup}, 2 free`).click();
    await button(page, "power, 1 free").click();
    await expect(seat(page, "A3", "Filtered out")).toBeVisible();
    await expectAccessible(page);
    await button(page, "Reserve any good seat").click();
    await expect(card(page, "B2")).toBeVisible();
    await button(page, "power, 0 free").click();
    await button(page, `${markup}, 1 free`).click();
    await giveUp();
  });

  await test.step("the list finds a seat, and hands the focus to its panel", async () => {
    await button(page, "Show as a list").click();
    await page.getByRole("searchbox").fill("a");
    await expect(page.getByRole("list", { name: "Seats", exact: true }).getByRole("button")).toHaveCount(2);
    await seat(page, "A3", "Free").click();
    await expect(page.getByRole("region", { name: "Seat A3" })).toBeFocused();
    await expectAccessible(page);
  });

  await test.step("a seat is shared and favoured", async () => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await button(page, "Share a link to this seat").click();
    await expect(page.getByText("Link copied")).toBeVisible();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(`${room.url}?seat=A3`);
    await button(page, "Favourite").click();
    await button(page, "Close").click();
    await expect(button(page, "Favourites, 1 free")).toBeVisible();
  });

  await test.step("a favourite", async () => {
    await page.goto(library.server.url);
    await expect(link(page, "Seat A3")).toBeVisible();
    await expectAccessible(page);
    const taps = await countTaps(page, async () => {
      await link(page, "Seat A3").click();
      await button(page, /^Reserve now/).click();
      await expect(card(page, "A3")).toBeVisible();
    });
    expect(taps).toBe(2);
  });

  await test.step("someone who is checked in moves, with the door's code", async () => {
    await act("CheckIn");
    await room.setPolicy({ presence: "DOOR_CODE" });
    await library.reserve(room.token, room, "A2");

    await button(page, "Show as a map").click();
    await seat(page, "B1", "Free").click();
    await link(page, "Move here instead").click();
    await expect(page.getByText("Moving from seat A3")).toBeVisible();
    await seat(page, "A2", "Reserved").press("Enter");
    await expect(page.getByText("not free for all the rest of your time")).toBeVisible();
    await seat(page, "B1", "Free").press("Enter");
    await expectAccessible(page);
    await button(page, "Move here").click();

    type Door = { room: { doorCode: { code: string } } };
    const query = "query ($id: ID!) { room(id: $id) { doorCode { code } } }";
    const door = await library.call<Door>(room.token, query, { id: room.id });
    await page.getByLabel("Door code").fill(door.room.doorCode.code);
    await button(page, "Move here").click();
    await expect(card(page, "B1")).toContainText("Checked in");
    await expect(seat(page, "A3", "Free")).toBeVisible();
    await expect(page).toHaveURL(room.url);
  });
});

test("closures show their reason, and each refusal a way forward", async ({ page, library }) => {
  const room = await furnishedRoom(library);
  const reader = await library.signIn(page);
  const { day, at } = laterDay();
  const close = (place: object, startsAt: string, endsAt: string, reason: string) =>
    room.change("closureCreate", "ClosureCreateInput", { ...place, startsAt, endsAt, reason });

  await test.step("closures are not drawn as reservations", async () => {
    const soon = (hours: number) => new Date(Date.now() + hours * HOUR).toISOString();
    await close({ roomId: room.id }, soon(5), soon(6), "<b>Drill</b>");
    await page.reload();
    await expect(link(page, room.name)).toContainText(/Closed .*: <b>Drill<\/b>/);

    await page.goto(`${room.url}?day=${day}`);
    await choose(page, "From", "14:00");
    await close({ roomId: room.id }, at("14:00"), at("16:00"), "<b>Concert</b>");
    await close({ seatIds: [room.idOf("B1")] }, at("09:00"), at("12:00"), "<b>Lamp</b>");
    await expect(seat(page, "A2", "Closed")).toBeVisible();
    await expect(page.getByText("14:00–16:00: <b>Concert</b>")).toBeVisible();

    await choose(page, "From", "09:00");
    await seat(page, "B1", "Out of service").click();
    await expect(page.getByRole("region", { name: "Seat B1" })).toContainText("09:00–12:00: <b>Lamp</b>");
    await expectAccessible(page);
  });

  await test.step("a taken seat offers those nearby", async () => {
    const input = { seatId: room.idOf("B2"), startsAt: at("09:00"), endsAt: at("11:00") };
    await library.mutate(room.token, "reservationCreate", "ReservationCreateInput", input);
    await seat(page, "B2", "Reserved").press("Enter");
    await expect(button(page, "Join the waitlist")).toBeVisible();
    await expectAccessible(page);
    await button(page, "Seat A3").click();
    await expect(button(page, "Reserve 09:00–11:00")).toBeVisible();
    await page.keyboard.press("Escape");
  });

  await test.step("with nothing free, the reader joins the waitlist and leaves it", async () => {
    await button(page, `${markup}, 0 free`).click();
    await button(page, "Join the waitlist").click();
    const dialog = page.getByRole("dialog");
    const join = dialog.getByRole("button", { name: "Join the waitlist" });
    await dialog.getByLabel("Area").selectOption("");
    await dialog.getByLabel("power").check();
    await dialog.getByLabel("Accept automatically").check();
    await join.click();
    await expect(dialog.getByRole("alert")).toContainText("Seat A3 is free");
    await expectAccessible(page);
    await dialog.getByRole("combobox", { name: "Only these seats" }).click();
    await page.getByRole("option", { name: "B2" }).click();
    await dialog.getByRole("heading").click();
    await join.click();

    await link(page, "See your place in line").click();
    const entry = page.getByRole("article", { name: `Waitlist · ${room.name}` });
    await expect(entry).toContainText("Seat B2 · power · Accepts automatically");
    await expect(entry).toContainText("You are next in line");
    await expectAccessible(page);
    await button(page, "Leave the waitlist").click();
    await dialog.getByRole("button", { name: "Leave the waitlist" }).click();
    await expect(page.getByText("Waitlist and draws")).toBeHidden();
  });

  await test.step("a block is told in advance, with its end and a way to the record", async () => {
    const { viewer } = await library.call<{ viewer: { id: string } }>(reader.token, "{ viewer { id } }");
    await room.change("userBan", "UserBanInput", { id: viewer.id, until: at("18:00"), reason: "Noise" });
    await page.goto(`${room.url}?seat=A2`);
    await expect(page.getByText(/You can try again: .*18:00/)).toBeVisible();
    await link(page, "See your standing").click();
    await expect(page).toHaveURL(/\/my\/standing$/);
  });
});

test("a reader enters a draw, changes the entry and withdraws", async ({ page, library }) => {
  const room = await furnishedRoom(library);
  const release = Date.now() + 2 * HOUR;
  const releaseTime = new Date(release).toLocaleTimeString("en-GB", { timeZone: zone, timeStyle: "short" });
  await room.setPolicy({ advanceDays: 1, releaseTime, drawWindow: "PT3H" });
  await library.signIn(page);
  const entry = page.getByRole("article", { name: `Draw · ${room.name}` });

  await test.step("seats are ranked on the map", async () => {
    await page.goto(room.url);
    await button(page, "Go to the draw").click();
    await expect(button(page, "Enter for any seat")).toBeVisible();
    await choose(page, "From", "09:00");
    for (const label of ["A2", "B1", "007"]) await seat(page, label, "Free").click();
    await button(page, "Rank seat 007 higher").click();
    await expect(seat(page, "B1", "Choice 3")).toBeVisible();
    await button(page, "Enter for these 3 seats").click();
    await expect(page.getByRole("region", { name: "You are in the draw" })).toContainText("1 entry so far");
    await expectAccessible(page);
  });

  await test.step("the entry is listed with the seed's hash, and can be changed", async () => {
    type Drawn = { room: { draw: { seedHash: string } } };
    const query = "query ($id: ID!, $day: Date!) { room(id: $id) { draw(date: $day) { seedHash } } }";
    const drawn = await library.call<Drawn>(room.token, query, {
      id: room.id,
      day: dayOf(release + 24 * HOUR),
    });

    await page.goto(`${library.server.url}/my`);
    await expect(entry).toContainText("Seats A2, 007, B1");
    await entry.getByText("Check that it is fair").click();
    await expect(entry.getByText(drawn.room.draw.seedHash)).toBeVisible();
    await expectAccessible(page);

    await link(page, "Change").click();
    await button(page, "Remove seat A2").click();
    await choose(page, "Until", "12:00");
    await button(page, "Save changes").click();
    await expect(button(page, "Save changes")).toBeHidden();
    await page.goBack();
    await expect(entry).toContainText("09:00–12:00");
    await expect(entry).toContainText("Seats 007, B1");
  });

  await button(page, "Withdraw").click();
  await expect(entry).toBeHidden();
});
