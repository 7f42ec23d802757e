import { expect } from "@playwright/test";
import { expectAccessible } from "./support/accessibility";
import { checkInWith, guardedRoom, scan } from "./support/devices";
import { test } from "./support/library";
import { button } from "./support/page";

// A printer's resolution, at which each of a QR's modules is many pixels wide.
test.use({ deviceScaleFactor: 3 });

test("an admin prints desk labels, and reissues one", async ({ library, page }) => {
  const admin = await library.signIn(page, "admin");
  const room = await guardedRoom(library, admin.token, `<i>Labels</i> ${admin.username}`, "SEAT_CODE");
  const address = page.getByRole("textbox", { name: "Address in the QR codes" });
  const labels = page.getByRole("img", { name: /^QR code/ });
  await page.goto(`${library.server.url}/staff/rooms/${encodeURIComponent(room.id)}/labels`);

  async function scanLabel(label: string) {
    // The paper is wider than a phone.
    const screen = page.viewportSize();
    await page.setViewportSize({ width: 900, height: 700 });
    await page.emulateMedia({ media: "print" });
    await expect(address).toBeHidden();
    const scanned = await scan(page.getByRole("img", { name: `QR code of seat ${label}` }));
    await page.emulateMedia({ media: null });
    if (screen) await page.setViewportSize(screen);
    return scanned;
  }

  await test.step("nothing can be printed with a loopback address until that is accepted", async () => {
    await expect(page.getByRole("alert")).toContainText("No phone can open this address");
    await expect(button(page, "Print 5 labels")).toBeDisabled();
    await expect(labels).toHaveCount(0);
    await expectAccessible(page);
    await page.getByLabel("Print with this address anyway").check();
    await expect(labels).toHaveCount(5);
    for (const unfit of ["http://localhost:8080", "seats.example.edu"]) {
      await address.fill(unfit);
      await expect(labels).toHaveCount(0);
    }
    await address.fill("https://seats.example.edu");
    await expect(button(page, "Print 5 labels")).toBeEnabled();
    await expect(page.getByRole("list", { name: "Sheet 1" })).toContainText(room.name);
    await expectAccessible(page);
  });

  await test.step("the sheet is one page of the chosen paper", async () => {
    for (const [paper, points] of [
      ["letter", /^\/MediaBox \[0 0 612 792/],
      ["a4", /^\/MediaBox \[0 0 59[45]\S* 84[12]/],
    ] as const) {
      await page.getByRole("combobox", { name: "Paper" }).selectOption(paper);
      const pdf = await page.pdf({ preferCSSPageSize: true });
      expect(pdf.toString("latin1").match(/\/MediaBox.*/g)).toEqual([expect.stringMatching(points)]);
    }
  });

  await test.step("a reissued label proves presence, and the old one no longer does", async () => {
    const old = await scanLabel("A2");
    const seatId = room.seats.find(({ label }) => label === "A2")?.id ?? "";
    expect(old.origin + old.pathname).toBe(`https://seats.example.edu/seats/${encodeURIComponent(seatId)}`);

    await button(page, "Reissue a label").click();
    await page.getByRole("dialog").getByRole("combobox").click();
    await page.getByRole("option", { name: "A2" }).click();
    await expectAccessible(page);
    await button(page, "Reissue").click();
    await expect(button(page, "Print 1 label")).toBeEnabled();
    const fresh = await scanLabel("A2");
    const typed = await page.getByRole("code").innerText();
    expect(`#${typed.replace(/\s/g, "")}`).toBe(fresh.hash);

    const id = await library.reserve(admin.token, room, "A2");
    expect(await checkInWith(library, admin.token, id, old)).toEqual(["PRESENCE_REQUIRED"]);
    expect(await checkInWith(library, admin.token, id, fresh)).toEqual([]);
  });
});
