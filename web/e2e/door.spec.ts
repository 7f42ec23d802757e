import { expect } from "@playwright/test";
import { expectAccessible } from "./support/accessibility";
import { checkInWith, guardedRoom, scan, screenToken, tapCard, tapLine } from "./support/devices";
import { test, zone } from "./support/library";
import { button, record, seat } from "./support/page";

test("an admin sets up a door screen, which runs by itself until its token is revoked", async ({
  library,
  page,
  context,
}) => {
  const admin = await library.signIn(page, "admin");
  const name = `<i>Door</i> ${admin.username}`;
  const room = await guardedRoom(library, admin.token, name, "DOOR_CODE");
  const reader = await library.addUser("reader");
  const screen = await context.newPage();
  const line = await tapLine(screen);
  const log = record(screen);
  const code = screen.getByRole("region", { name: "Door code" });

  const link = await test.step("the token is made, and its link shown once", async () => {
    await page.goto(`${library.server.url}/staff/tokens`);
    await button(page, "New token").click();
    await page.getByRole("textbox", { name: "Name" }).fill(name);
    await page.getByRole("combobox", { name: "Room" }).selectOption({ label: name });
    await page.getByRole("combobox", { name: "Expires" }).selectOption({ label: "After 30 days" });
    await expectAccessible(page);
    await button(page, "Create token").click();
    const field = page.getByRole("group", { name: "Link for the screen" });
    await field.getByRole("button", { name: "Copy" }).click();
    await expect(button(page, "Copied")).toBeVisible();
    await expect(page.getByText("This link works only on the server itself.")).toBeVisible();
    await expectAccessible(page);
    const link = await field.getByRole("textbox").inputValue();
    await button(page, "Done").click();
    await expect(page.getByRole("row").filter({ hasText: name })).toContainText("Door screen");
    await expectAccessible(page);
    return link;
  });

  // The device's own clock is years out.
  await screen.clock.install({ time: 0 });

  await test.step("a person's token is refused, and not kept", async () => {
    await screen.goto(`${library.server.url}/door#${admin.token}`);
    await expect(screen.getByRole("heading", { name: "This token is not for a screen" })).toBeVisible();
    await screen.reload();
    await expect(screen.getByRole("heading", { name: "This screen is not set up" })).toBeVisible();
    await expectAccessible(screen);
  });

  await test.step("the link leaves the address, and the screen remembers it without a cookie", async () => {
    await screen.goto(link);
    await expect(screen.getByRole("heading", { name })).toBeVisible();
    await expect(screen).toHaveURL(`${library.server.url}/door`);
    const asked = screen.waitForRequest(/graphql/);
    await screen.reload();
    expect(await (await asked).allHeaders()).not.toHaveProperty("cookie");
    await expect(screen.getByText("5 of 5 free")).toBeVisible();
    const minutes = [-1, 0, 1].map((minute) =>
      new Date(Date.now() + minute * 60_000).toLocaleTimeString("en-GB", {
        timeZone: zone,
        timeStyle: "short",
      }),
    );
    await expect(screen.getByRole("time")).toHaveText(new RegExp(minutes.join("|")));
    await expect(code).toContainText(/\d{3} \d{3}/);
    await expectAccessible(screen);
  });

  await test.step("its QR proves presence, and the map follows without a request", async () => {
    log.requests.length = 0;
    const id = await library.reserve(reader.token, room, "A2");
    const scanned = await scan(code.getByRole("img"));
    expect(scanned.pathname).toBe(`/here/${encodeURIComponent(room.id)}`);
    expect(await checkInWith(library, reader.token, id, scanned)).toEqual([]);
    await expect(seat(screen, "A2", "In use")).toBeVisible();
    await expect(screen.getByText("4 of 5 free")).toBeVisible();
    await tapCard(screen, reader.username);
    expect(log.requests).toEqual([]);
    await library.act(reader.token, "CheckOut", id);
  });

  await test.step("no stale code stays up, and a lost connection heals", async () => {
    await line.set("silent");
    await screen.clock.fastForward(36_000);
    await expect(screen.getByText("Waiting for the code")).toBeVisible();
    await line.set("down");
    await expect(screen.getByRole("alert")).toContainText("No connection");
    await library.reserve(reader.token, room, "B1");
    await line.set("up");
    await expect(seat(screen, "B1", "Reserved")).toBeVisible();
    await expect(code).toContainText(/\d{3} \d{3}/);
  });

  await test.step("after midnight it reads the new day", async () => {
    const nextDay = new Date(Date.now() + 24 * 3600_000).toLocaleDateString("sv", { timeZone: zone });
    const read = screen.waitForRequest((request) => request.postDataJSON()?.variables?.day >= nextDay);
    await screen.clock.fastForward("25:00:00");
    await read;
  });

  await test.step("a closure shows with its reason, and takes the code down", async () => {
    const [startsAt, endsAt] = [-1, 60].map((minutes) => new Date(Date.now() + minutes * 60_000));
    const closure = { roomId: room.id, startsAt, endsAt, reason: "<b>Flood</b>" };
    await library.mutate(admin.token, "closureCreate", "ClosureCreateInput", closure);
    await expect(screen.getByText("<b>Flood</b>")).toBeVisible();
    await expect(code).toBeHidden();
  });

  await test.step("revoking the token stops the screen", async () => {
    await button(page, `Revoke ${name}`).click();
    await button(page, "Revoke").click();
    await expect(page.getByRole("row").filter({ hasText: name })).toBeHidden();
    await expect(screen.getByRole("heading", { name: "This screen's token no longer works" })).toBeVisible();
  });
});

test("a reader with a dead phone uses a door screen's card reader", async ({ library, page }) => {
  const [admin, reader] = [await library.addUser("admin"), await library.addUser("reader")];
  const room = await guardedRoom(library, admin.token, `<i>Kiosk</i> ${admin.username}`, "SEAT_CODE");
  const { viewer } = await library.call<{ viewer: { id: string } }>(reader.token, "{ viewer { id } }");
  const card = `00${reader.username}F`;
  await library.mutate(admin.token, "userUpdate", "UserUpdateInput", {
    id: viewer.id,
    attributes: [{ key: "card", value: card }],
  });
  const { secret } = await screenToken(library, admin.token, "DOOR_KIOSK", { roomId: room.id });
  const visit = page.getByRole("region", { name: "Your seat" });
  const marked = visit.locator("[aria-current]");

  await page.clock.install();
  await page.goto(`${library.server.url}/door#${secret}`);
  await expect(page.getByText("5 of 5 free")).toBeVisible();
  await library.reserve(reader.token, room, "A2");

  await expect(seat(page, "A2", "Reserved")).toBeVisible();
  // A visit lasts seconds, so time passes only when the test says.
  await page.clock.pauseAt(Date.now() + 15_000);

  await test.step("an unknown card is told so", async () => {
    await tapCard(page, "nobody's");
    await expect(visit.getByRole("alert")).toContainText("No active account has this card.");
  });

  await test.step("the card alone checks in, but not by being read twice at once", async () => {
    await tapCard(page, card);
    await expect(marked).toContainText("Check in");
    await expect(visit).toContainText("Seat A2");
    await tapCard(page, card);
    await expect(marked).toBeEnabled();
    await page.clock.fastForward(1500);
    await tapCard(page, card);
    await expect(visit).toContainText("You are checked in");
  });

  await test.step("the screen forgets them", async () => {
    await page.clock.fastForward(6000);
    await expect(visit).toBeHidden();
    expect(await page.evaluate(() => document.body.innerHTML + JSON.stringify(localStorage))).not.toContain(
      reader.username,
    );
  });

  await test.step("touch takes a break and ends it", async () => {
    for (const [action, done] of [
      [/^Step away/, "Return by"],
      [/^I'm back/, "Welcome back"],
    ] as const) {
      await tapCard(page, card);
      await button(page, action).click();
      await expect(visit).toContainText(done);
      await button(page, "Close").click();
    }
  });

  await test.step("with no break left they can only leave", async () => {
    await tapCard(page, card);
    await marked.filter({ hasText: "Check out" }).click();
    await expect(visit).toContainText("You are checked out");
    await button(page, "Close").click();
  });

  await test.step("they pick a seat on the map, and sit down", async () => {
    await tapCard(page, card);
    await expect(marked).toContainText("Sit down at");
    await seat(page, "B1", "Free").click();
    await button(page, /^Sit down at B1/).click();
    await expect(visit).toContainText("The seat is yours");
    await button(page, "Close").click();
  });

  await test.step("the mark moves on, so that the card alone can leave", async () => {
    await tapCard(page, card);
    await expect(marked).toContainText("Step away");
    await page.clock.fastForward(6000);
    await expect(marked).toContainText("Check out");
    await page.clock.fastForward(1100);
    await tapCard(page, card);
    await expect(visit).toContainText("You are checked out");
  });

  await page.clock.fastForward(1100);
  await tapCard(page, card);
  await expect(marked).toContainText("Sit down at");
  await page.clock.resume();
  await expectAccessible(page);

  await test.step("a building's kiosk offers its rooms, and speaks Chinese", async () => {
    type Found = { room: { building: { id: string } } };
    const found = await library.call<Found>(
      admin.token,
      "query ($id: ID!) { room(id: $id) { building { id } } }",
      { id: room.id },
    );
    const kiosk = await screenToken(library, admin.token, "KIOSK", { buildingId: found.room.building.id });
    await page.goto(`${library.server.url}/door#${kiosk.secret}`);
    await expect(button(page, room.name)).toBeVisible();
    await button(page, "简体中文").click();
    await expect(button(page, "English")).toBeVisible();
    await button(page, room.name).click();
    await expect(page.getByRole("heading", { name: room.name })).toBeVisible();
    await tapCard(page, "nobody");
    await expect(page.getByRole("alert")).toContainText("这张卡没有对应的有效账号");
  });

  await test.step("a minute later it speaks its own language again", async () => {
    await page.clock.fastForward("01:01");
    await expect(button(page, "简体中文")).toBeVisible();
  });
});
