import { expect } from "@playwright/test";
import { expectAccessible } from "./support/accessibility";
import { test } from "./support/library";
import { confirm, downloaded, field, press, save } from "./support/settings";

test("an admin makes a policy, and a room that uses it", async ({ page, library }) => {
  const { token, username } = await library.signIn(page, "admin");
  const [policy, building, room] = [`<b>Exams</b> ${username}`, `<u>Annex</u> ${username}`, "<i>Attic</i>"];
  const dialog = page.getByRole("dialog");
  const group = (name: string) => page.getByRole("group", { name, exact: true });
  const region = (name: string) => page.getByRole("region", { name, exact: true });
  const shown = async (fields: string) => {
    const id = decodeURIComponent(String(page.url().split("/").at(-1)));
    return (
      await library.call<{ node: object }>(token, `query ($id: ID!) { node(id: $id) { ${fields} } }`, { id })
    ).node;
  };

  await test.step("copy a preset, and meet each refusal at its field", async () => {
    await page.goto(`${library.server.url}/staff/policies`);
    await press(page, "New policy");
    await field(dialog, "Name").fill("strict");
    await field(dialog, "Start from").selectOption("strict");
    await press(dialog, "Create");
    await expect(field(dialog, "Name")).toHaveAccessibleDescription(/already/);
    await expectAccessible(page);
    await field(dialog, "Name").fill(policy);
    await confirm(page, "Create");

    await field(page, "Longest reservation").fill("0.5");
    await field(page, "Time a week: unit").selectOption("No limit");
    await field(page, "Seat is kept for: unit").selectOption("seconds");
    await field(page, "Seat is kept for").fill("3601");
    await press(group("Mealtime 1"), "Remove");
    await field(page, "Eligibility rule").fill('"law" in');
    await press(page, "Save");
    await expect(field(page, "Longest reservation")).toBeFocused();
    await expect(field(page, "Longest reservation")).toHaveAccessibleDescription(
      /“Longest reservation” must/,
    );
    await field(page, "Longest reservation").fill("2.5");
    await press(page, "Save");
    await expect(field(page, "Eligibility rule")).toHaveAccessibleDescription(/line 1, column/);
    await expectAccessible(page);
    await press(page, "One faculty");
    await save(page.locator("form"));

    expect(
      await shown("... on Policy { step maxLength maxPerWeek checkInLate eligibility mealWindows { from } }"),
    ).toEqual({
      step: "PT1H",
      maxLength: "PT2H30M",
      maxPerWeek: null,
      checkInLate: "PT1H1S",
      eligibility: 'attributes.faculty == "Law"',
      mealWindows: [{ from: "17:00" }],
    });
  });

  await test.step("export it, import it under another name, and save that unchanged", async () => {
    const yaml = (await downloaded(page, "Export")).replace(/^name: .*/, `name: 'again ${username}'`);
    await page.getByRole("main").getByRole("link", { name: "Policies" }).last().click();
    await expect(page.getByRole("link", { name: policy })).toBeVisible();
    await expectAccessible(page);
    await press(page, "Import");
    await dialog
      .locator("[type=file]")
      .setInputFiles({ name: "a.yaml", mimeType: "text/yaml", buffer: Buffer.from(yaml) });
    await expect(field(dialog, "The policy in YAML")).toHaveValue(yaml);
    await confirm(page, "Import");
    await expect(field(page, "Seat is kept for")).toHaveValue("3601");
    await save(page.locator("form"));
    expect(await shown("... on Policy { yaml }")).toEqual({ yaml });
    await press(page, "Delete");
    await confirm(page, "Delete");
    await expect(page.getByRole("link", { name: policy })).toBeVisible();
    await expect(page.getByRole("link", { name: "again" })).toBeHidden();
  });

  await test.step("add a building and a room", async () => {
    await page.goto(`${library.server.url}/staff/rooms`);
    await press(page, "Add a building");
    await field(dialog, "Building name").fill(building);
    await confirm(page, "Save");
    await expect(region(building)).toContainText("America/Chicago");
    await expectAccessible(page);
    await press(region(building), "Add a room");
    await field(dialog, "Room name").fill(room);
    await confirm(page, "Save");
    await expect(page.getByRole("heading", { name: room })).toBeVisible();
  });

  await test.step("give it hours and policies, and launch it", async () => {
    await field(group("Monday"), "Closes").fill("02:00");
    await expect(group("Monday")).toContainText("Closes the next day");
    await press(group("Tuesday"), "Add a break");
    await field(group("Saturday"), "Open or closed").selectOption("Closed");
    await press(group("Saturday"), "Copy to other days");
    await page.getByRole("menuitem", { name: "Saturday and Sunday" }).click();
    await press(page, "Add a date");
    await field(page, "Date").fill("2040-12-25");
    await save(region("Opening hours"));

    await press(page, "Add a period");
    await field(page, "First day").fill("2040-06-20");
    await field(page, "Last day").fill("2040-06-01");
    await field(group("Period 1"), "Policy").selectOption({ label: policy });
    await press(region("Rules for reserving"), "Save");
    await expect(region("Rules for reserving")).toContainText("ends before it starts");
    await expectAccessible(page);
    await field(page, "Last day").fill("2040-06-30");
    await save(region("Rules for reserving"));
    await press(page, "Launch");
    await confirm(page, "Launch");

    const week = [
      "MONDAY 08:00 02:00",
      "TUESDAY 08:00 12:00",
      "TUESDAY 13:00 22:00",
      ...["WEDNESDAY", "THURSDAY", "FRIDAY"].map((day) => `${day} 08:00 22:00`),
    ];
    expect(
      await shown(`... on Room {
        hidden openingHours { weekday opens closes } hoursExceptions { date hours { opens } } datedPolicies { to policy { name } }
      }`),
    ).toEqual({
      hidden: false,
      openingHours: week
        .map((line) => line.split(" "))
        .map(([weekday, opens, closes]) => ({ weekday, opens, closes })),
      hoursExceptions: [{ date: "2040-12-25", hours: [] }],
      datedPolicies: [{ to: "2040-06-30", policy: { name: policy } }],
    });
  });

  await test.step("delete the room and the building", async () => {
    await press(page, "Delete the room");
    await confirm(page, "Delete");
    await press(region(building), "Delete");
    await confirm(page, "Delete");
    await expect(region(building)).toBeHidden();
  });
});

test("an admin manages an account from its first link to its erasure", async ({ page, library }) => {
  const { username: admin } = await library.signIn(page, "admin");
  const [username, name, group] = [`grace-${admin}`, "<b>Grace</b>", `<i>law</i> & ${admin}`];
  const dialog = page.getByRole("dialog");

  await test.step("create it", async () => {
    await page.goto(`${library.server.url}/staff/accounts`);
    await press(page, "Add an account");
    await field(dialog, "Username").fill(username);
    await field(dialog, "Full name").fill(name);
    await field(dialog, "Groups").fill(group);
    await page.keyboard.press("Enter");
    await field(dialog, "Mail address").fill("grace");
    await press(dialog, "Create");
    await expect(field(dialog, "Mail address")).toHaveAccessibleDescription(/not an address/);
    await expectAccessible(page);
    await field(dialog, "Mail address").fill("grace@example.edu");
    await press(dialog, "Create");
    await expect(field(dialog, "Set-password link")).toHaveValue(/\/password#\w+$/);
    await expectAccessible(page);
    await confirm(page, "Done");
  });

  await test.step("rename its group, and find it by that", async () => {
    await page.getByRole("link", { name: "Groups" }).click();
    await press(page.locator("tr", { hasText: group }), "Rename");
    await field(dialog, "New name").fill(`${group}!`);
    await confirm(page, "Save");
    await expectAccessible(page);
    await page.getByRole("link", { name: `${group}!` }).click();
    await expect(page.locator("tbody tr")).toHaveText([new RegExp(name)]);
    await expectAccessible(page);
    await page.getByRole("link", { name: username }).click();
  });

  await test.step("edit it, and download its data", async () => {
    await expect(page.getByRole("heading", { name })).toBeVisible();
    await field(page, "Role").selectOption("Staff");
    await press(page, "Add an attribute");
    await field(page, "Attribute").fill("faculty");
    await field(page, "Value").fill("Maritime law");
    await save(page.locator("form"));
    await expectAccessible(page);
    const data = await downloaded(page, "Download their data");
    for (const fact of ["grace@example.edu", "STAFF", "Maritime law"]) expect(data).toContain(fact);
  });

  await test.step("deactivate it, and erase it only once its username is typed", async () => {
    await press(page, "Deactivate");
    await confirm(page, "Deactivate");
    await expect(page.getByText("Deactivated")).toBeVisible();
    await press(page, "Erase");
    await press(dialog, "Erase for good");
    await expect(dialog).toContainText("That is not their username.");
    await expectAccessible(page);
    await dialog.getByRole("textbox").fill(username);
    await confirm(page, "Erase for good");
    await field(page, "Search").fill(username);
    await expect(page.getByText("No account matches")).toBeVisible();
  });
});

// These settings are site-wide, so the test has a library to itself.
test("an admin sets what violations cost, and ends the term", async ({ page, emptyLibrary: library }) => {
  const { token } = await library.signIn(page, "admin");
  const query = `{
    standingRules { strikeLimit strikeWindow strikeBan fullCredit weeklyCredit creditFloor penalties { kind strikes points ban } }
    retentionMonths viewer { standing { ledger { kind reason } } }
  }`;
  type Site = { standingRules: { penalties: { kind: string }[] } };
  const before = await library.call<Site>(token, query);
  await page.goto(`${library.server.url}/staff/standing`);

  const rules = page.locator("form").first();
  const noShow = page.getByRole("group").first();
  await field(page, "Blocked below").fill("101");
  await field(noShow, "Strikes").fill("1.5");
  await field(noShow, "Ban at once: unit").selectOption("days");
  await field(noShow, "Ban at once").fill("2");
  await press(rules, "Save");
  await expect(field(page, "Blocked below")).toHaveAccessibleDescription(
    /“Blocked below” must be from 0 to 100/,
  );
  await expectAccessible(page);
  await field(page, "Blocked below").fill("50");
  await save(rules);

  await press(page, "Change");
  await field(page, "Months").fill("24");
  await confirm(page, "Save");
  await expect(page.getByText("24 months")).toBeVisible();
  await press(page, "Reset everyone");
  await field(page, "Reason").fill("<b>New</b> term");
  await confirm(page, "Reset everyone");

  const [first, ...others] = before.standingRules.penalties;
  expect(await library.call(token, query)).toMatchObject({
    standingRules: {
      ...before.standingRules,
      creditFloor: 50,
      penalties: [{ ...first, strikes: 1.5, ban: "PT48H" }, ...others],
    },
    retentionMonths: 24,
    viewer: { standing: { ledger: [{ kind: "RESET", reason: "<b>New</b> term" }] } },
  });
});
