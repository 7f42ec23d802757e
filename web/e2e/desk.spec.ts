import { expect } from "@playwright/test";
import { expectAccessible } from "./support/accessibility";
import { act, furnish, markup, pick, press, startMailServer, tomorrowAt } from "./support/desk";
import { test, withLibrary } from "./support/library";

test("staff look into a reader's record, and put it right", async ({ page, library }) => {
  const { room, admin, addReader, reserveTomorrow } = await furnish(library);
  const cai = await addReader("Cai");
  async function squatAndAppeal() {
    const input = {
      id: await library.reserve(cai.token, room, "A3"),
      squatting: true,
      reason: "Only a coat",
    };
    const fields = "reservation { user { violations(first: 1) { nodes { id } } } }";
    type Released = { reservation: { user: { violations: { nodes: [{ id: string }] } } } };
    const made = await library.mutate<Released>(
      admin,
      "reservationRelease",
      "ReservationReleaseInput",
      input,
      fields,
    );
    const { id } = made.reservation.user.violations.nodes[0];
    await library.mutate(cai.token, "violationAppeal", "ReasonInput", { id, reason: markup });
  }
  await reserveTomorrow(cai.token, "B1");
  await squatAndAppeal();
  await library.signIn(page, "staff");
  const main = page.getByRole("main");
  const go = (name: string) =>
    page.getByRole("navigation", { name: "Staff menu" }).getByRole("link", { name }).click();
  const appeal = page
    .getByRole("region", { name: "Kept a seat with belongings" })
    .filter({ hasText: cai.shown });

  await test.step("an appeal stands beside its trail and notices", async () => {
    await page.goto(`${library.server.url}/staff/appeals`);
    await expect(appeal).toContainText(markup);
    await expect(appeal.getByRole("region", { name: "Audit trail" })).toContainText("Only a coat");
    await expect(appeal.getByRole("region", { name: "Notices" })).toContainText("Not read");
    await expectAccessible(page);
    await act(appeal, "Uphold violation");
    await expect(appeal).toBeHidden();
  });

  await test.step("the person's page revokes, grants and blocks", async () => {
    await go("People");
    await page.getByLabel("Search people").fill(cai.username);
    await expect(page).toHaveURL(/q=cai/);
    await expectAccessible(page);
    await page.getByRole("link", { name: cai.shown }).click();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(cai.name);
    await expect(main).toContainText("Blocked until");
    await expect(page.getByRole("link", { name: "Edit account" })).toBeHidden();
    await expectAccessible(page);
    await act(main, "Revoke violation");
    await expect(main).not.toContainText("Blocked until");

    await act(main, "Longer deadlines", (dialog) => dialog.getByLabel("Extra minutes").fill("15"));
    await expect(main).toContainText("Deadlines +15 min");
    await press(main, "Set-password link");
    await press(page, "Make a link");
    await expect(page.getByRole("dialog").getByRole("textbox")).toHaveValue(/\/password#\S+/);
    await expectAccessible(page);
    await page.keyboard.press("Escape");
    await expect(main.getByRole("button", { name: "Set-password link" })).toBeFocused();
  });

  await test.step("a search finds the reservation by the building's clock", async () => {
    await go("Reservations");
    await pick(main.getByLabel("Person"), cai.username, cai.shown);
    await main.getByLabel("Room").selectOption(room.id);
    const rows = main.locator("tbody tr");
    await expect(rows).toHaveCount(2);
    await main.getByLabel("From").fill(tomorrowAt("11:59"));
    await expect(rows).toHaveText([/09:00–12:00/]);
    await expectAccessible(page);
    await press(rows, "Open");
    await act(page.getByRole("dialog"), "Cancel for them");
    await expect(page.getByRole("region", { name: "Audit trail" })).toContainText(markup);
    await expectAccessible(page);
    await press(page.getByRole("dialog"), "Close");
    await expect(rows).toHaveText([/Cancelled/]);
  });

  await test.step("a waiver clears a room's violations", async () => {
    await squatAndAppeal();
    await go("Appeals");
    await act(main, "Waive violations", async (dialog) => {
      await dialog.getByLabel("Room").selectOption(room.id);
      await dialog.getByLabel("From").fill("2020-01-01T00:00");
      await dialog.getByLabel("Until").fill(tomorrowAt("12:00"));
    });
    await expect(main).toContainText("1 violation was waived.");
    await expect(appeal).toBeHidden();
  });

  await test.step("a block and its lifting reach the log", async () => {
    await page.goto(`${library.server.url}/staff/people/${cai.id}`);
    await act(main, "Block");
    await act(main, "Lift block");
    await page.getByRole("tab", { name: "Notices" }).click();
    await expect(page.getByRole("tabpanel")).toContainText("Not read");
    await page.locator("a[href^='/staff/audit?']").click();
    const rows = main.locator("tbody tr");
    await expect(rows.first()).toContainText(`Block lifted${markup}`);
    await main.getByLabel("Room").selectOption(room.id);
    await pick(main.getByPlaceholder("Any seat"), "B1");
    await expect(rows).toHaveText([/^Cancelled/, /^Reserved/]);
    await expectAccessible(page);
  });
});

test("staff close some seats, and see that the mail gets through", async ({ page }) => {
  const mail = await startMailServer();
  await withLibrary(
    async (library) => {
      const { room, addReader, reserveTomorrow } = await furnish(library);
      const dee = await addReader("Dee");
      await reserveTomorrow(dee.token, "A2");
      await library.signIn(page, "staff");
      const main = page.getByRole("main");

      await test.step("the preview follows the period", async () => {
        await page.goto(`${library.server.url}/staff/closures`);
        await act(main, "New closure", async (dialog) => {
          await dialog.getByText("Seats", { exact: true }).click();
          await pick(dialog.getByRole("combobox", { name: "Seats" }), "A2");
          await dialog.getByText("Who is affected").click();
          await dialog.getByLabel("From").fill(tomorrowAt("08:00"));
          await dialog.getByLabel("Until").fill(tomorrowAt("13:00"));
          await expect(dialog).toContainText(`${dee.shown} · Ends`);
          await dialog.getByLabel("Until").fill(tomorrowAt("10:00"));
          await expect(dialog).toContainText("Keeps 10:00–12:00");
          await expectAccessible(page);
        });
        await expect(main.locator("tbody tr")).toContainText(`${room.name} · A2${markup}`);
      });

      await test.step("it is edited, and lifted", async () => {
        await act(main, "Edit", (dialog) => dialog.getByLabel("From").fill(tomorrowAt("07:00")));
        await expect(main.locator("tbody tr")).toContainText("07:00–10:00");
        await expectAccessible(page);
        await act(main, "Lift");
        await expect(main).toContainText("Nothing is closed");
        await page.getByRole("switch", { name: "Show ended closures" }).check();
        await expect(main.locator("tbody tr")).toContainText("Ended");
      });

      await test.step("the notice that bounced is sent again", async () => {
        await expect(async () => {
          await page.goto(`${library.server.url}/staff/mail`);
          await expect(main).toContainText(markup, { timeout: 3_000 });
        }).toPass();
        await expectAccessible(page);
        mail.state.mended = true;
        await press(main, "Send again");
        await expect(main).toContainText("No mail has failed");
        await expect.poll(() => mail.state.delivered).toBe(1);
      });
    },
    "--smtp-url",
    mail.url,
  ).finally(mail.stop);
});
