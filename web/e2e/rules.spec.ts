import { expect } from "@playwright/test";
import { test } from "./support/library";
import { button, card, record, seat } from "./support/page";

test("a reader takes an offer, proves to be there, and moves to a walk-in seat", async ({
  page,
  library,
}) => {
  const room = await library.addRoom("Exam hall");
  const [admin, other] = [await library.addUser("admin"), await library.addUser("reader")];
  const log = record(page);
  const reader = await library.signIn(page);
  const idOf = (label: string) => room.seats.find((seat) => seat.label === label)?.id;

  async function codes() {
    type Codes = { room: { doorCode: { code: string }; seat: { code: string } } };
    const query = `query ($id: ID!) { room(id: $id) { doorCode { code } seat(label: "A2") { code } } }`;
    const { room: read } = await library.call<Codes>(admin.token, query, { id: room.id });
    return { door: read.doorCode.code, desk: read.seat.code };
  }

  const link = page.getByRole("link", { name: "Exam hall" });
  await expect(link).toContainText("5 of 5 free");
  const taken = await library.reserve(other.token, room, "A2");
  await expect(link).toContainText("4 of 5 free");
  await link.click();
  await expect(seat(page, "A2", "Reserved")).toBeVisible();

  await test.step("the room follows its settings", async () => {
    const { policy } = await library.mutate<{ policy: { id: string } }>(
      admin.token,
      "policyCreate",
      "PolicyCreateInput",
      { name: "Exams", presence: "DOOR_CODE", maxLength: "PT2H" },
      "policy { id }",
    );
    const datedPolicies = [{ from: "2000-01-01", to: "2999-01-01", policyId: policy.id }];
    await library.mutate(admin.token, "roomUpdate", "RoomUpdateInput", { id: room.id, datedPolicies });
    await expect(page.getByLabel("Until").getByRole("option")).toHaveCount(4);

    await library.mutate(admin.token, "seatTakeOutOfService", "ReasonInput", {
      id: idOf("A3"),
      reason: "Lamp",
    });
    await library.mutate(admin.token, "seatUpdate", "SeatUpdateInput", { id: idOf("007"), retired: true });
    await library.mutate(admin.token, "seatUpdate", "SeatUpdateInput", { id: idOf("B1"), kind: "WALK_IN" });
    await expect(seat(page, "A3", "Out of service")).toBeVisible();
    await expect(page.getByLabel(/^Seat 007/)).toBeHidden();
  });

  await test.step("an offer arrives, and is accepted", async () => {
    const endsAt = new Date(Number(await page.getByLabel("Until").inputValue()));
    const entry = { roomId: room.id, seatIds: [idOf("A2")], startsAt: new Date(), endsAt };
    await library.mutate(reader.token, "waitlistJoin", "WaitlistJoinInput", entry);
    await library.act(other.token, "Cancel", taken);
    await expect(card(page, "A2")).toContainText("Offered to you");
    await expect(card(page, "A2").getByRole("timer")).toHaveText(/^(10|9):\d\d left$/);
    await button(page, "Accept").click();
  });

  await test.step("checking in takes the door's code", async () => {
    await button(page, "Check in").click();
    await page.getByLabel("Door code").fill("12345");
    await button(page, "Check in").click();
    await expect(page.getByRole("alert")).toContainText("not the right code");
    await page.getByLabel("Door code").fill((await codes()).door);
    await button(page, "Check in").click();
    await expect(card(page, "A2")).toContainText("Checked in");
  });

  await test.step("a report is answered with the desk's code", async () => {
    const { desk } = await codes();
    await library.mutate(other.token, "seatReportEmpty", "SeatReportInput", {
      seatId: idOf("A2"),
      code: desk,
    });
    await expect(card(page, "A2")).toContainText("Reported as empty");
    await button(page, "I'm here").click();
    await page.getByLabel("Desk code").fill(desk);
    await button(page, "I'm here").click();
    await expect(card(page, "A2")).toContainText("Checked in");
  });

  await test.step("sitting down takes the door's code too", async () => {
    await button(page, "Check out").click();
    await button(page, "Give it up").click();
    await expect(card(page, "A2")).toBeHidden();
    await seat(page, "B1", "Walk-in").click();
    await button(page, "Sit down").click();
    await page.getByLabel("Door code").fill((await codes()).door);
    await button(page, "Sit down").click();
    await expect(card(page, "B1")).toContainText("Checked in");
  });

  expect(log.errors).toEqual([]);
});
