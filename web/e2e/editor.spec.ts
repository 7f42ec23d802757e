import { expect, type Page } from "@playwright/test";
import { expectAccessible } from "./support/accessibility";
import { canvas, drawn, field, onScreen, openEditor, pointer, tool, touch } from "./support/editor";
import { test } from "./support/library";
import { button, record } from "./support/page";

type Seat = { id: string; label: string; x: number; y: number };

const markup = "<img src=x onerror=alert(1)>";
const status = (page: Page) => page.getByRole("main").getByRole("status");
const heading = (page: Page, name: string) => page.getByRole("heading", { name, exact: true });

async function save(page: Page, submit = "Save") {
  await page.getByRole("dialog").getByRole("button", { name: submit, exact: true }).click();
  await expect(status(page)).toContainText("· Saved");
}

// The room starts with 007 at 1,1; A2 at 2,1; A3 at 6,1; B1 at 1,4; and B2 at 6,5.
test("an admin draws a plan, and saves it", async ({ page, library, hasTouch }) => {
  const { room, read } = await openEditor(page, library);
  const reader = await library.addUser("reader");
  await library.reserve(reader.token, room, "B2");
  const drag = pointer(page, hasTouch);
  await expectAccessible(page);

  await test.step("lay out rows in one stroke, number them and set them up", async () => {
    await tool(page, "Rows").click();
    await drag(3, 2, 5, 3);
    await expect(heading(page, "6 seats selected")).toBeVisible();
    await field(page, "Start at").fill("3");
    await field(page, "Digits").fill("1");
    await button(page, "Number A3 to A8").click();
    await expect(page.getByText("2 seats share a label A3")).toBeVisible();
    await expect(button(page, "Save")).toBeDisabled();
    await expectAccessible(page);
    await field(page, "Prefix").fill("C");
    await field(page, "Order").selectOption("By columns, top to bottom");
    await button(page, "Number C3 to C8").click();
    await field(page, "How it is taken").selectOption("Walk-in");
    await field(page, "Area").fill(markup);
    await field(page, "New feature, such as power").fill("power");
    await button(page, "Add the feature").click();
    await field(page, "Who may take it").fill('"law" in');
  });

  await test.step("a refused save keeps the draft", async () => {
    await button(page, "Save").click();
    await page.getByRole("dialog").getByRole("button", { name: "Save" }).click();
    await expect(page.getByRole("dialog")).toContainText("The rule has an error");
    await button(page, "Cancel").click();
    await field(page, "Who may take it").fill('"law" in groups');
  });

  await test.step("select, drag, rename, delete and undo", async () => {
    await drag(1.5, 2.5, 0.55, 0.55);
    await field(page, "Label").fill("A1");
    await drag(2.4, 2.5, 0.55, 0.55);
    await expect(heading(page, "2 seats selected")).toBeVisible();
    await drag(2, 1, 2.05, 1.55);
    await drag(6, 5);
    await button(page, "Delete").click();
    await button(page, "Undo").click();
    await expect(drawn(page, "B2")).toBeVisible();
    await button(page, "Redo").click();
    await expect(drawn(page, "B2")).toHaveCount(0);
  });

  await test.step("draw a wall and lengthen it, and write on the floor", async () => {
    await tool(page, "Wall").click();
    await drag(1, 5, 4, 5.1);
    await tool(page, "Select").click();
    await drag(4.25, 5.125, 5, 5.125);
    await tool(page, "Text").click();
    await drag(2, 3.75, 5, 4.75);
    await field(page, "Words").fill(markup);
    await expect(canvas(page).getByText(markup)).toBeVisible();
  });

  await test.step("add a table and move it by keyboard alone", async () => {
    await tool(page, "Tables").press("Enter");
    await field(page, "Prefix").fill("T");
    await button(page, "Add to the plan").press("Enter");
    for (const key of [
      "Shift+ArrowRight",
      "ArrowDown",
      "Control+d",
      "Control+z",
      "Escape",
      "ArrowRight",
      "Alt+Shift+ArrowRight",
    ]) {
      await page.keyboard.press(key);
    }
    await expect(heading(page, "2 seats selected")).toBeVisible();
  });

  await test.step("pan and zoom, which edit nothing", async () => {
    const before = await onScreen(page, { x: 2, y: 1.5 });
    const shifted = (by: number) => ({ x: before.x + by, y: before.y });
    if (hasTouch) await touch(page, [before, shifted(-30)], [shifted(40), shifted(70)]);
    else {
      await page.keyboard.down("Space");
      await drag(2, 1.5, 0, 1.5);
      await page.keyboard.up("Space");
    }
    expect((await onScreen(page, { x: 2, y: 1.5 })).x).toBeLessThan(before.x - 10);
  });

  await test.step("leaving asks first", async () => {
    const asked = page.waitForEvent("dialog").then(async (dialog) => {
      await dialog.dismiss();
      return dialog.message();
    });
    await page.getByRole("link", { name: "Back to the room's settings" }).click();
    expect(await asked).toContain("unsaved changes");
    await expect(status(page)).toHaveText("16 seats · Unsaved changes");
  });

  await test.step("saving says what it retires, and the holder is told", async () => {
    await button(page, "Save").click();
    await expect(page.getByRole("dialog")).toContainText(/1 seat will be retired.*B2.*is told/);
    await expectAccessible(page);
    await save(page, "Save and retire 1 seat");

    const { seats, fixtures } = await read<{ seats: Seat[]; fixtures: object[] }>(
      "seats { id label x y kind area features eligibility } fixtures { kind x y width text }",
    );
    const stored = Object.fromEntries(seats.map((seat) => [seat.label, seat]));
    expect(stored).toMatchObject({
      A1: { id: room.seats.find(({ label }) => label === "007")?.id, x: 1, y: 1.5 },
      A2: { x: 2, y: 1.5 },
      C4: { x: 3, y: 3, kind: "WALK_IN", area: markup, features: ["power"], eligibility: '"law" in groups' },
      T01: { x: 2, y: 7.25, area: null },
    });
    expect(fixtures).toMatchObject([
      { kind: "WALL", x: 1, y: 5, width: 4 },
      { text: markup },
      { kind: "TABLE" },
    ]);
    expect(
      JSON.stringify(await library.call(reader.token, "{ viewer { notices { nodes { body } } } }")),
    ).toContain("B2");
  });

  await test.step("once it is saved nothing is asked, and it opens again as it was saved", async () => {
    await page.getByRole("link", { name: "Back to the room's settings" }).click();
    await expect(canvas(page)).toHaveCount(0);
    await page.goBack();
    await expect(status(page)).toHaveText("16 seats · Saved");
  });
});

test("2,000 seats are saved in one call, without undoing what changed meanwhile", async ({
  page,
  library,
}) => {
  const { room, token, read } = await openEditor(page, library);
  await tool(page, "Rows").click();
  await field(page, "Rows").fill("40");
  await field(page, "Columns").fill("50");
  await button(page, "Add to the plan").click();

  const seats = [...room.seats.map(({ label }) => ({ label })), { label: "Theirs", x: 9, y: 1 }];
  await library.mutate(token, "roomPlanSave", "RoomPlanInput", { roomId: room.id, seats });
  await button(page, "Save").click();
  await page.getByRole("dialog").getByRole("button", { name: "Save" }).click();
  await expect(page.getByRole("dialog")).toContainText("nothing was saved");
  expect(await read("seatCount")).toEqual({ seatCount: 6 });

  await page.getByRole("dialog").getByRole("button", { name: "Bring in their changes" }).click();
  await expect(status(page)).toHaveText("2,006 seats · Unsaved changes");
  const { requests } = record(page);
  await button(page, "Save").click();
  await save(page);
  expect(requests).toEqual(["SavePlan"]);
  expect(await read('seatCount seat(label: "Theirs") { x }')).toEqual({ seatCount: 2_006, seat: { x: 9 } });
});

test("a floor image is traced over, and can run no script", async ({ page, library, hasTouch }) => {
  const { read } = await openEditor(page, library);
  const stored = async (fields: string) =>
    (await read<{ floorImage: Record<string, unknown> | null }>(`floorImage { ${fields} }`)).floorImage;
  const choose = (name: string, mimeType: string, content: string | Buffer) =>
    page.locator("input[type=file]").setInputFiles({ name, mimeType, buffer: Buffer.from(content) });
  await tool(page, "Floor image").click();

  await test.step("what is no picture is refused", async () => {
    await choose("plan.png", "image/png", "<script>alert(1)</script>");
    await expect(page.getByText("That file cannot be used")).toBeVisible();
  });

  await test.step("an SVG with a script becomes pixels", async () => {
    const script = "top.document.title = 'ran'; throw new Error('The image ran a script.')";
    await choose(
      "plan.svg",
      "image/svg+xml",
      `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 100" onload="${script}"><script>${script}</script><rect width="90" height="90"/></svg>`,
    );
    await expect(button(page, "Replace")).toBeEnabled();
    expect(await stored("dataUrl width height")).toEqual({
      dataUrl: expect.stringMatching(/^data:image\/png;/),
      width: 20,
      height: 10,
    });
    await expect(page).toHaveTitle(/^Plan of/);
    await expectAccessible(page);
  });

  await test.step("its place, scale and opacity are kept", async () => {
    await pointer(page, hasTouch)(5, 5, 8, 5);
    await field(page, "Width").fill("12");
    await page.getByRole("slider", { name: "Opacity" }).press("ArrowRight");
    await expect
      .poll(() => stored("x width opacity"))
      .toEqual({ x: expect.closeTo(3.5, 0), width: 12, opacity: 0.55 });
    await page.reload();
    await expect(canvas(page).locator("img")).toHaveCSS("opacity", "0.55");
  });

  await test.step("a photo too large for a request is made to fit, and can be removed", async () => {
    const noise = await page.evaluate(() => {
      const photo = Object.assign(document.createElement("canvas"), { width: 1200, height: 1200 });
      const pixels = new ImageData(1200, 1200);
      let seed = 1;
      pixels.data.forEach((_, index) => {
        seed = (seed * 48_271) % 2_147_483_647;
        pixels.data[index] = index % 4 === 3 ? 255 : seed % 256;
      });
      photo.getContext("2d")?.putImageData(pixels, 0, 0);
      return photo.toDataURL("image/jpeg", 1).split(",")[1] ?? "";
    });
    expect(noise.length).toBeGreaterThan(2 ** 20);
    await tool(page, "Floor image").click();
    await choose("photo.jpg", "image/jpeg", Buffer.from(noise, "base64"));
    await expect.poll(() => stored("width height")).toEqual({ width: 12, height: 12 });
    await button(page, "Remove").click();
    await expect(canvas(page).locator("img")).toHaveCount(0);
    expect(await stored("x")).toBeNull();
  });
});
