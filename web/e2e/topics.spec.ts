import { readFile } from "node:fs/promises";
import { expect, type Page } from "@playwright/test";
import { expectAccessible } from "./support/accessibility";
import { test } from "./support/library";
import { addRush, another, confirm, press, topicCard } from "./support/topics";

const marked = "<b>Graphs</b> & trees";
const thesisTab = (page: Page) => page.getByRole("link", { name: "Thesis", exact: true });
const part = (page: Page, name: string) => page.getByRole("tab", { name }).click();

test.afterEach(async ({ browser, context }) => {
  for (const each of browser.contexts()) if (each !== context) await each.close();
});

test("a ranked round, from its first topic to those left over", async ({
  page,
  browser,
  emptyLibrary: library,
}) => {
  const dialog = page.getByRole("dialog");
  await library.signIn(page, "admin");
  const [teacher, ann, bob] = [
    await another(library, browser),
    await another(library, browser),
    await library.addUser("reader"),
  ];

  await test.step("an admin opens it, and only then is it in the menu", async () => {
    await page.goto(`${library.server.url}/staff/policies`);
    await expect(page.getByRole("table")).toBeVisible();
    await expect(thesisTab(page)).toBeHidden();
    await page.getByRole("link", { name: "Set up a round" }).click();
    await press(page, "New round");
    await dialog.getByLabel("Name").fill("<i>Theses</i>");
    const closes = dialog.getByLabel("Picking from what remains closes");
    const suggested = await closes.inputValue();
    await closes.fill("2001-01-01T09:00");
    await press(dialog, "Save");
    await expect(dialog).toContainText("no earlier than that of the window before it");
    await expectAccessible(page);
    await closes.fill(suggested);
    await press(dialog, "Save");
    await expect(page.getByRole("heading", { name: "<i>Theses</i>" })).toBeVisible();
    await expect(thesisTab(page)).toBeVisible();

    await part(page, "Supervisors");
    await press(page, "Add a supervisor");
    await dialog.getByRole("combobox", { name: "Person" }).fill(teacher.username);
    await page.getByRole("option", { name: teacher.username }).click();
    await press(dialog, "Save");
    await expect(page.getByRole("row", { name: teacher.username })).toBeVisible();
    await expectAccessible(page);
  });

  await test.step("a supervisor offers topics", async () => {
    const { page } = teacher;
    await page.getByRole("link", { name: "Notices" }).click();
    await page.getByRole("link", { name: "Open the round" }).click();
    for (const [title, tag] of [
      [marked, "algorithms"],
      ["古籍识别", "机器学习"],
    ] as const) {
      await press(page, "New topic");
      await page.getByLabel("Title").fill(title);
      await page.getByRole("combobox", { name: "Tags" }).fill(tag);
      await page.keyboard.press("Enter");
      await press(page, "Save");
      await expect(topicCard(page, title)).toContainText(tag);
    }
    await expectAccessible(page);
  });

  await test.step("a bad file names its rows, and a good one gives a student's choices", async () => {
    async function offer(list: string, ...lines: string[]) {
      await page.getByLabel("List", { exact: true }).selectOption(list);
      const buffer = Buffer.from(lines.join("\n"));
      await page
        .locator("input[type=file]")
        .setInputFiles({ name: "list.csv", mimeType: "text/csv", buffer });
    }
    await part(page, "Files");
    await offer("supervisors", "supervisor,quota", `${teacher.username},-1`, "nobody,2");
    await expect(page.getByRole("alert")).toContainText(/row 2, column "quota".*row 3, column "supervisor"/s);
    await expectAccessible(page);
    await offer("preferences", "学号,志愿,课题", `${bob.username},1,${marked}`);
    await press(page, "Import");
    await expect(page.getByRole("table", { name: "Imported" })).toContainText("Students' choices100");
  });

  await test.step("students search, are advised, and list their choices", async () => {
    await part(page, "Overview");
    await confirm(page, "Open choosing now");
    await ann.page.reload();
    await thesisTab(ann.page).click();
    await ann.page.getByRole("combobox", { name: "My interests" }).fill("algorithms");
    await ann.page.keyboard.press("Enter");
    const advised = ann.page
      .getByRole("region", { name: "Recommended for you" })
      .getByRole("article")
      .first();
    await expect(advised).toContainText(`Matches your interest in “algorithms”${marked}`);
    await ann.page.getByLabel("Search topics").fill("古籍");
    await expect(topicCard(ann.page, marked)).toBeHidden();
    await press(topicCard(ann.page, "古籍识别"), "Add to my choices");
    await ann.page.getByLabel("Search topics").clear();
    await press(topicCard(ann.page, marked), "Add to my choices");
    await press(ann.page, `Move up: ${marked}`);
    await expect(ann.page.getByText("Saved: 2 of up to 10")).toBeVisible();
    await ann.page.reload();
    await expect(topicCard(ann.page, marked)).toContainText("Choice 1");
    await expectAccessible(ann.page);
  });

  await test.step("the supervisor ranks them, and the admin compares and publishes", async () => {
    await press(teacher.page, `Rank ${ann.username}`);
    await expect(teacher.page.getByRole("region", { name: "My ranking" })).toContainText("Saved");
    await expectAccessible(teacher.page);
    await confirm(page, "Close choosing now");
    await confirm(page, "Close the review now");
    const stable = page.getByRole("region", { name: "Stable matching" });
    await expect(page.getByRole("region", { name: "Most students placed" })).toContainText(
      /2 \/ 2.*rewards students who list few topics/,
    );
    await expect(stable).toContainText("1 / 2");
    await expectAccessible(page);
    await confirm(page, "Publish", stable);
    await expect(ann.page.getByRole("region", { name: "My topic" })).toContainText(`Confirmed${marked}`);
  });

  await test.step("whoever is left over is placed on what remains", async () => {
    await part(page, "Students");
    await press(page.getByRole("listitem").filter({ hasText: bob.username }), "Place");
    await dialog.getByRole("combobox", { name: "Topic" }).fill("古籍");
    await page.getByRole("option", { name: "古籍识别 · 1 place left" }).click();
    await dialog.getByLabel("Reason").fill("Asked at the office");
    await expectAccessible(page);
    await press(dialog, "Place");
    await expect(teacher.page.getByRole("row", { name: bob.username })).toContainText("古籍识别Confirmed");
    await expect(page.getByText("There is nobody.")).toBeVisible();
    await expectAccessible(page);
  });

  await test.step("the results export", async () => {
    await part(page, "Files");
    const saved = page.waitForEvent("download");
    await page.getByRole("group", { name: "Results" }).getByRole("link", { name: "Export CSV" }).click();
    const results = await readFile(await (await saved).path(), "utf8");
    expect(results).toContain(`${ann.username},,${marked},${teacher.username},,CONFIRMED,ALLOCATED,1`);
  });
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true });

  test("a first-come round, from the rush to its close", async ({ page, browser, emptyLibrary: library }) => {
    const [admin, rival] = [await library.addUser("admin"), await library.addUser("reader")];
    const teacher = await another(library, browser);
    const round = await addRush(library, admin.token, teacher.token);
    const student = await library.signIn(page);
    const [bridges, tunnels] = [topicCard(page, "Bridges"), topicCard(page, "Tunnels")];
    const mine = page.getByRole("region", { name: "My topic" });

    await test.step("it opens, and places go, with no reload", async () => {
      await thesisTab(page).click();
      await expect(mine).toContainText("You can pick a topic from");
      await round.advance("CHOOSING");
      await expect(bridges.getByRole("button")).toBeEnabled();
      await library.mutate(rival.token, "pickCreate", "PickCreateInput", { topicId: round.bridges });
      await expect(bridges).toContainText("Full");
      await expect(bridges.getByRole("button")).toBeDisabled();
      await expectAccessible(page);
    });

    await test.step("a pick can be withdrawn, and rejected", async () => {
      await press(tunnels, "Pick this topic");
      await expect(mine).toContainText("Awaiting the supervisor");
      await confirm(page, "Withdraw");
      await expect(tunnels).toContainText("1 place left");
      await press(tunnels, "Pick this topic");

      await teacher.page.goto(`${library.server.url}/topics`);
      await press(teacher.page.getByRole("row", { name: student.username }), "Reject");
      await teacher.page.getByLabel("Reason").fill("<u>No</u> geology");
      await press(teacher.page.getByRole("dialog"), "Reject");
      await expect(mine).toContainText("Reason: <u>No</u> geology");
    });

    await test.step("the review closes, and what remains can be picked", async () => {
      await round.advance("PUBLISHING");
      await expect(teacher.page.getByRole("row", { name: rival.username })).toContainText("Confirmed");
      await press(topicCard(teacher.page, "Bridges"), "Change places");
      await teacher.page.getByRole("spinbutton", { name: "Places" }).fill("0");
      await press(teacher.page, "Save");
      await expect(teacher.page.getByRole("dialog")).toContainText("cannot be below the number of students");
      await teacher.page.getByRole("spinbutton", { name: "Places" }).fill("2");
      await press(teacher.page, "Save");
      await press(bridges, "Pick this topic");
      await press(teacher.page, "Confirm");
      await expect(mine).toContainText("ConfirmedBridges");
      await expectAccessible(teacher.page);
      await round.advance("CLOSED");
      await expect(page.locator("[aria-current=step]")).toContainText("Closed");
      await expectAccessible(page);
    });
  });
});
