import { expect } from "@playwright/test";
import { expectAccessible } from "./support/accessibility";
import { instant, password, test } from "./support/library";
import { button, card, signIn } from "./support/page";
import { addRoomWithRules, tab } from "./support/stay";

const markup = "<img src=x onerror=alert(1)><b>bold</b>";

test("a reader extends, complains, loses a seat and appeals", async ({ page, library }) => {
  const room = await addRoomWithRules(library, "<i>Gallery</i>", { extendWindow: "PT4H", maxExtensions: 1 });
  const reader = await library.signIn(page);
  const dialog = page.getByRole("dialog");
  await tab(page, "My seats").click();
  await expect(page.getByText("No seat reserved")).toBeVisible();
  const id = await library.reserve(reader.token, room, "A2");

  await test.step("stay longer, as often as the rules allow", async () => {
    await button(page, "More options").click();
    await expect(dialog.getByRole("link", { name: "Move to another seat" })).toHaveAttribute(
      "href",
      new RegExp(`\\?move=${encodeURIComponent(id)}$`),
    );
    await expectAccessible(page);
    await button(page, /^Stay longer/).click();
    await page.getByLabel("New end").selectOption({ index: 1 });
    const end = await page.getByLabel("New end").locator(":checked").innerText();
    await expectAccessible(page);
    await button(page, "Extend").click();
    await expect(card(page, "A2")).toContainText(`–${end.slice(0, 5)}`);
    await expect(button(page, "More options")).toBeFocused();
    await page.keyboard.press("Enter");
    await expect(button(page, /^Stay longer.*cannot be extended any more/)).toBeDisabled();
  });

  await test.step("a broken seat can be given up without penalty", async () => {
    await button(page, /^My seat is taken or broken/).click();
    await page.getByLabel("The seat is broken").check();
    await expectAccessible(page);
    await button(page, "Tell staff").click();
    await expect(dialog).toContainText("cancel without a penalty");
    await button(page, "Done").click();
    await button(page, "Cancel").click();
    await button(page, "Give it up").click();
    await expect(page.getByRole("list", { name: "Past reservations" })).toContainText(
      /Seat A2 · <i>Gallery<\/i>.*Cancelled/,
    );
  });

  await test.step("a lost seat is told of until the reader takes note", async () => {
    await room.changeRules({ checkInLate: "PT1S" });
    await library.reserve(reader.token, room, "B1");
    const loss = page.getByRole("alert").filter({ hasText: /Your seat was released (at|on) / });
    await expect(loss).toContainText("Seat B1 · <i>Gallery</i>: you did not check in on time.");
    await expect(tab(page, "Notices")).toContainText("unread");
    await expectAccessible(page);
    await page.reload();
    await loss.getByRole("link", { name: "Reserve again" }).click();
    await expect(page).toHaveURL(`${room.url}?seat=B1`);
    await expect(tab(page, "Notices")).toHaveText("Notices");
    await expect(loss).toBeHidden();
  });

  const record = page.getByRole("list", { name: "Record" });
  await test.step("its strike is appealed", async () => {
    await tab(page, "My seats").click();
    await page.getByRole("link", { name: /Your standing.*1 strike · 90 credit/ }).click();
    await expect(record).toContainText("Did not check in");
    await button(page, "Appeal").click();
    await page.getByLabel("What happened?").fill(markup);
    await expectAccessible(page);
    await button(page, "Send appeal").click();
    await expect(record).toContainText(`Appeal: ${markup}`);
    await expect(page.getByRole("group", { name: "Credit" })).toContainText("100 / 100");
  });

  type Own = { viewer: { id: string; violations: { nodes: { id: string }[] } } };
  const { viewer } = await library.call<Own>(reader.token, "{ viewer { id violations { nodes { id } } } }");

  await test.step("what staff decide shows at once", async () => {
    const decision = { id: viewer.violations.nodes[0]?.id, reason: "<u>No proof</u>" };
    await library.mutate(room.admin, "violationUphold", "ReasonInput", decision);
    await expect(record).toContainText("Decision: <u>No proof</u>");
    const ban = { id: viewer.id, until: instant("2999-01-01T05:45"), reason: markup };
    await library.mutate(room.admin, "userBan", "UserBanInput", ban);
    await expect(page.getByRole("alert")).toContainText("Blocked until 1 Jan 2999, 05:45");
    await expect(tab(page, "Notices")).toContainText("2 unread");
    await expectAccessible(page);
  });

  await test.step("notices arrive live, and are read by being seen", async () => {
    await tab(page, "Notices").click();
    const newest = page.getByRole("list", { name: "Notices" }).getByRole("listitem").first();
    await expect(newest).toContainText(markup);
    await library.mutate(room.admin, "userUnban", "ReasonInput", { id: viewer.id, reason: "Sorry" });
    await expect(newest).toContainText("You can reserve againNew");
    await expect(tab(page, "Notices")).toHaveText("Notices");
    await expectAccessible(page);
  });
});

test("a reader scans desk labels and the door's screen", async ({ page, context, library }) => {
  const room = await addRoomWithRules(library, "Stacks", { presence: "SEAT_CODE" });
  const other = await library.addUser("reader");
  const reader = await library.signIn(page);
  await library.reserve(reader.token, room, "A2");

  await test.step("a label survives a sign-in, and checks in only when asked to", async () => {
    await context.clearCookies();
    await page.goto(await room.labelUrl("A2"));
    await signIn(page, reader.username, password);
    await expect(card(page, "A2")).toContainText("Reserved");
    await expectAccessible(page);
    await button(page, "Check in").click();
    await button(page, "Step away").click();
    await button(page, "I'm back").click();
    await expect(card(page, "A2")).toContainText("Checked in");
  });

  await test.step("it answers a report", async () => {
    const { seat } = await room.codes("A2");
    await library.mutate(other.token, "seatReportEmpty", "SeatReportInput", {
      seatId: seat.id,
      code: seat.code,
    });
    await button(page, "I'm here").click();
    await expect(card(page, "A2")).toContainText("Checked in");
  });

  await test.step("someone else's seat is reported, and moved to once it is free", async () => {
    const { seat } = await room.codes("B1");
    const { reservation } = await library.mutate<{ reservation: { id: string } }>(
      other.token,
      "seatOccupy",
      "SeatOccupyInput",
      { seatId: seat.id, code: seat.code },
      "reservation { id }",
    );
    await page.goto(await room.labelUrl("B1"));
    await button(page, "Report as empty").click();
    await expect(page.getByRole("alert")).toContainText("Reported");
    await expectAccessible(page);
    await library.act(other.token, "CheckOut", reservation.id);
    await button(page, "Move here").click();
    await expect(card(page, "B1")).toContainText("Checked in");
  });

  await test.step("a free seat is sat down at", async () => {
    await button(page, "Check out").click();
    await button(page, "Give it up").click();
    await button(page, "Sit down").click();
    await button(page, "Check out").click();
    await button(page, "Give it up").click();
    await expect(page.getByText("This seat is free")).toBeVisible();
  });

  await test.step("a door code that has expired asks for the current one", async () => {
    await room.changeRules({ presence: "DOOR_CODE" });
    await page.goto(room.doorUrl("expired"));
    await page.getByLabel("Free seats").selectOption({ label: "Seat B2" });
    await expectAccessible(page);
    await button(page, "Sit down").click();
    await expect(page.getByRole("alert")).toContainText("has expired");
    await page.getByLabel("Door code").fill((await room.codes("B2")).doorCode.code);
    await button(page, "Sit down").click();
    await button(page, "Step away").click();
    await expect(card(page, "B2")).toContainText("On a break");
  });

  await test.step("a fresh one needs no typing", async () => {
    await page.goto(room.doorUrl((await room.codes("B2")).doorCode.code));
    await button(page, "I'm back").click();
    await expect(card(page, "B2")).toContainText("Checked in");
  });

  await test.step("a label in a closed room says why, and does not send the reader to another seat", async () => {
    await page.goto(await room.labelUrl("A2"));
    await expect(page.getByText("This seat is free")).toBeVisible();
    await library.mutate(room.admin, "closureCreate", "ClosureCreateInput", {
      roomId: room.id,
      startsAt: new Date().toISOString(),
      endsAt: new Date(Date.now() + 3_600_000).toISOString(),
      reason: "Water leak",
    });
    await expect(page.getByRole("region", { name: "This room is closed" })).toContainText(
      /until .*: Water leak/,
    );
  });
});

test("a complaint that excuses nothing says that the deadline still runs", async ({ page, library }) => {
  const room = await addRoomWithRules(library, "Porch", {});
  const reader = await library.signIn(page);
  for (const label of ["A2", "B1"]) {
    const id = await library.reserve(reader.token, room, label);
    await library.mutate(reader.token, "reservationComplain", "ReservationComplainInput", {
      id,
      problem: "TAKEN",
    });
    await library.act(reader.token, "Cancel", id);
  }
  await library.reserve(reader.token, room, "A3");
  await tab(page, "My seats").click();
  await button(page, "More options").click();
  await button(page, /^My seat is taken or broken/).click();
  await button(page, "Tell staff").click();
  await expect(page.getByRole("dialog")).toContainText(
    "You can move to another seat. Your check-in deadline still runs.",
  );
});
