import { expect } from "@playwright/test";
import { password, seats, test, zone } from "./support/library";
import { button, card, seat } from "./support/page";

test("a new library goes from its first-admin link to a finished stay", async ({ page, emptyLibrary }) => {
  await test.step("create the first admin", async () => {
    await page.goto(String(await emptyLibrary.server.printed(/(http\S+\/setup#\S+)/)));
    await page.getByLabel("Username").fill("ada");
    await page.getByLabel("New password").fill(password);
    await button(page, "Create account").click();
    await expect(page.getByText("carrel import seats")).toBeVisible();
    await expect(page).toHaveURL(emptyLibrary.server.url);
  });

  await test.step("import seats, and find each where its row and column say", async () => {
    await emptyLibrary.addRoom("Reading room");
    await page.reload();
    await page.getByRole("link", { name: /Reading room.*5 of 5 free/ }).click();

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

  await test.step("reserve from now, on the building's clock", async () => {
    const until = page.getByLabel("Until");
    await until.selectOption({ index: 3 });
    const end = new Date(Number(await until.inputValue()));
    const endTime = end.toLocaleTimeString("en-GB", { timeZone: zone, timeStyle: "short" });
    await seat(page, "007", "Free").click();
    await button(page, `Reserve now until ${endTime}`).click();

    await expect(seat(page, "007", "Yours")).toBeVisible();
    await expect(card(page, "007")).toContainText(`–${endTime}`);
    await expect(card(page, "007").getByRole("timer")).toHaveText(/^1[45]:\d\d left$/);
  });

  await test.step("check in, step away, return and check out", async () => {
    await button(page, "Check in").click();
    await expect(card(page, "007")).toContainText("Checked in");
    await button(page, "Step away").click();
    await expect(card(page, "007")).toContainText("On a break");
    await button(page, "I'm back").click();
    await expect(card(page, "007")).toContainText("Checked in");
    await button(page, "Check out").click();
    await button(page, "Give it up").click();
    await expect(card(page, "007")).toBeHidden();
    await expect(seat(page, "007", "Free")).toBeVisible();
  });
});
