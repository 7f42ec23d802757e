import { expect } from "@playwright/test";
import { expectAccessible } from "./support/accessibility";
import { act, furnish, markup, pick, press, tomorrowAt } from "./support/desk";
import { test } from "./support/library";
import { record, seat } from "./support/page";

test("staff run a room from its live board", async ({ page, library }) => {
  const { room, admin, seatId, addReader, reserveTomorrow } = await furnish(library);
  const [ada, ben] = [await addReader("Ada"), await addReader("Ben")];
  await library.mutate(admin, "seatUpdate", "SeatUpdateInput", { id: seatId("B2"), kind: "ASSIGNED" });
  await reserveTomorrow(ben.token, "A2");
  await library.signIn(page, "staff");
  const panel = (label: string) => page.getByRole("region", { name: `Seat ${label}`, exact: true });
  const attention = page.getByRole("region", { name: "Needs attention" });

  await page.goto(`${library.server.url}/staff/board`);
  await page.getByLabel("Room", { exact: true }).selectOption(room.id);
  await expect(page).toHaveURL(new RegExp(room.id));
  await expect(seat(page, "A2", "Free")).toBeVisible();
  await expect(attention).toContainText("No fresh violations");

  const log = record(page);
  const id = await library.reserve(ada.token, room, "A2");
  await test.step("a booking and a complaint arrive unasked", async () => {
    const complaint = { id, problem: "BROKEN", note: markup };
    await library.mutate(ada.token, "reservationComplain", "ReservationComplainInput", complaint);
    await expect(seat(page, "A2", "Reserved, The seat is broken")).toBeVisible();
    await expect(page.getByRole("listitem").filter({ hasText: "Reserved" })).toHaveText("Reserved 1");
    // The complaint is also a notice to staff, which the tab for notices counts.
    expect(log.requests.filter((request) => !/^(http|Unread$)/.test(request))).toEqual([]);
  });

  await test.step("the seat shows its holder, and times on the building's clock", async () => {
    await attention.getByRole("button", { name: /Seat A2/ }).click();
    await expect(panel("A2").getByRole("region", { name: "Now" })).toContainText(ada.shown);
    await expect(panel("A2").getByRole("region", { name: "Coming up" })).toContainText("09:00–12:00");
    await expect(panel("A2")).toContainText(markup);
    await expectAccessible(page);
    await act(panel("A2"), "Resolve");
    await expect(seat(page, "A2", "Reserved")).toBeVisible();
  });

  await test.step("they act for the reader", async () => {
    await act(panel("A2"), "Check in");
    await expect(panel("A2").getByRole("region", { name: "History" })).toContainText("Checked in");
    await library.act(ada.token, "StepAway", id);
    await act(panel("A2"), "End break");

    type Coded = { node: { code: string } };
    const { node } = await library.call<Coded>(
      admin,
      `{ node(id: "${seatId("A2")}") { ... on Seat { code } } }`,
    );
    await library.mutate(ben.token, "seatReportEmpty", "SeatReportInput", { seatId: seatId("A2"), ...node });
    await expect(seat(page, "A2", "In use, Reported as empty")).toBeVisible();
    await act(panel("A2"), "Confirm presence");
    await act(panel("A2"), "Check out");
    await expect(seat(page, "A2", "Free")).toBeVisible();
  });

  await test.step("they seat someone, and later find only belongings", async () => {
    await pick(page.getByPlaceholder("Find a seat"), "00", "007");
    await act(panel("007"), "Seat someone", (dialog) =>
      pick(dialog.getByLabel("Person"), ada.username, ada.shown),
    );
    await act(panel("007"), "Record squatting");
    await expect(seat(page, "007", "Free, Kept a seat with belongings")).toBeVisible();
  });

  await test.step("a seat goes out of service, and comes back", async () => {
    await act(panel("007"), "Take out of service");
    await expect(panel("007")).toContainText("until lifted");
    await act(panel("007"), "Put back in service");
    await expect(seat(page, "007", "Free, Kept a seat with belongings")).toBeVisible();
  });

  await test.step("a refused assignment keeps what was typed", async () => {
    await pick(page.getByPlaceholder("Find a seat"), "B2");
    await act(panel("B2"), "Assign", async (dialog) => {
      await pick(dialog.getByLabel("Person"), ben.username, ben.shown);
      await dialog.getByLabel("Until").fill(tomorrowAt("10:00"));
      await dialog.getByLabel("Reason").fill("Thesis");
      await press(dialog, "Assign");
      await expect(dialog.getByRole("alert")).toBeVisible();
      await expect(dialog.getByLabel("Reason")).toHaveValue("Thesis");
      await expectAccessible(page);
      await dialog.getByLabel("Until").fill(tomorrowAt("08:00"));
    });
    await expect(seat(page, "B2", "In use")).toBeVisible();
    await act(panel("B2"), "Release");
    await expect(seat(page, "B2", "Free")).toBeVisible();
  });
});
