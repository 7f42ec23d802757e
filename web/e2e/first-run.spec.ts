import { expect } from "@playwright/test";
import { expectAccessible } from "./support/accessibility";
import { password, seats, test, zone } from "./support/library";
import { button, card, seat } from "./support/page";
import { field, loseAnswerTo, press } from "./support/settings";

const room = "<i>Quiet</i> room";

test("a new admin is led from the first link to a reservation", async ({ page, emptyLibrary }) => {
  const heading = (name: string) => page.getByRole("heading", { name });

  await test.step("the first admin lands in the guide, and names a building", async () => {
    await page.goto(String(await emptyLibrary.server.printed(/(http\S+\/setup#\S+)/)));
    await page.getByLabel("Username").fill("ada");
    await page.getByLabel("New password").fill(password);
    await button(page, "Create account").click();

    await field(page, "Building name").fill("M".repeat(101));
    await field(page, "Time zone").fill(zone.slice(-7, -2).toLowerCase());
    await page.getByRole("option", { name: zone }).click();
    await button(page, "Next").click();
    await expect(field(page, "Building name")).toHaveAccessibleDescription(/longer than 100/);
    await expectAccessible(page);
    await field(page, "Building name").fill("Mian");
    await button(page, "Next").click();
  });

  await test.step("what is typed outlives going back and a reload", async () => {
    await field(page, "Room name").fill(room);
    const monday = page.getByRole("group", { name: "Monday" });
    await field(monday, "Open or closed").selectOption("Round the clock");
    await press(monday, "Copy to other days");
    await page.getByRole("menuitem", { name: "Every day" }).click();

    await page.goBack();
    await field(page, "Building name").fill("Main");
    await button(page, "Next").click();
    await expect(heading("The room and its hours")).toBeVisible();
    await page.reload();
    await expect(field(page, "Room name")).toHaveValue(room);
    await expect(field(page.getByRole("group", { name: "Sunday" }), "Open or closed")).toHaveValue("always");
    await expectAccessible(page);
    await button(page, "Next").click();
  });

  await test.step("lay out a grid, which coming back does not replace", async () => {
    await field(page, "Rows").fill("2");
    await field(page, "Seats in a row").fill("3");
    await expect(page.getByText("6 seats, A1 to B3")).toBeVisible();
    await expectAccessible(page);
    await emptyLibrary.addRoom("Imported room");
    await button(page, "Next").click();
    await expect(heading("How do readers prove")).toBeVisible();
    await page.getByRole("link", { name: "Back" }).click();
    await expect(page.getByText("The room has 6 seats.")).toBeVisible();
    await button(page, "Next").click();
  });

  await test.step("choose presence for this room alone, though an answer is lost", async () => {
    const choice = (name: string) => page.getByRole("radio", { name });
    await expect(choice("A button")).toHaveAccessibleDescription(/works from anywhere/);
    await expect(choice("The desk's label")).toHaveAccessibleDescription(/photograph .* works from anywhere/);
    await choice("The desk's label").check();
    await expectAccessible(page);
    await loseAnswerTo(page, "PolicyCreate");
    await button(page, "Finish").click();
    await expect(page.getByText("Carrel cannot be reached")).toBeVisible();
    await expect(page.getByText(`The room gets the policy “${room}”`)).toBeVisible();
    await button(page, "Finish").click();

    await expect(heading(`${room} is ready to reserve`)).toBeVisible();
    await expect(page.getByRole("listitem").filter({ hasText: "Needed for check-in" })).toContainText(
      "labels",
    );
    await expectAccessible(page);

    const query =
      "{ policies { name } buildings { name timeZone rooms { name seatCount policy { name presence } } } }";
    const { data } = await (
      await page.request.post(`${emptyLibrary.server.url}/graphql`, { data: { query } })
    ).json();
    expect(data.policies).toHaveLength(4);
    const rooms = [
      { name: room, seatCount: 6, policy: { name: room, presence: "SEAT_CODE" } },
      { name: "Imported room", seatCount: 5, policy: { name: "standard", presence: "NONE" } },
    ];
    expect(data.buildings).toEqual([{ name: "Main", timeZone: zone, rooms }]);
  });

  await test.step("reserve a seat there", async () => {
    await page.getByRole("link", { name: "Open its map" }).click();
    await seat(page, "B3", "Free").click();
    await button(page, /^Reserve now/).click();
    await expect(seat(page, "B3", "Yours")).toBeVisible();
    await expect(card(page, "B3")).toBeVisible();
  });

  await test.step("imported seats are where their row and column say", async () => {
    await page.goto(emptyLibrary.server.url);
    await page.getByRole("link", { name: /Imported room/ }).click();

    const corner = async (label: string) =>
      (await seat(page, label, "Free").boundingBox()) ?? { x: Number.NaN, y: Number.NaN };
    await expect(seat(page, "007", "Free")).toBeInViewport();
    const origin = await corner("007");
    const pitch = (await corner("A2")).x - origin.x;
    expect(pitch).toBeGreaterThan(20);
    for (const { label, row, column } of seats) {
      const { x, y } = await corner(label);
      expect((x - origin.x) / pitch).toBeCloseTo(column - 1, 1);
      expect((y - origin.y) / pitch).toBeCloseTo(row - 1, 1);
    }
  });
});
