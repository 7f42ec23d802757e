// Measures a phone's first visit to a map of 2,000 seats. `make bench-web` runs it.

import { setTimeout } from "node:timers/promises";
import { type CDPSession, expect, type Page, type Request } from "@playwright/test";
import { type Library, test } from "../e2e/support/library";
import { button } from "../e2e/support/page";

const [COLUMNS, ROWS] = [40, 50];
const SLOWDOWN = 4;
const RUNS = 3;
const TOUCH_INTERVAL = 8;

/** Rows of tables, with every third seat out of service: a seat with a mark is the dearest to draw. */
async function addHall(library: Library) {
  const [room, { token }] = [await library.addRoom(), await library.addUser("admin")];
  const rowAt = (row: number) => row * 1.5 + (row % 2) / 2;
  const seats = Array.from({ length: COLUMNS * ROWS }, (_, index) => ({
    label: String(index + 1),
    x: index % COLUMNS,
    y: rowAt(Math.floor(index / COLUMNS)),
  }));
  const fixtures = Array.from({ length: ROWS / 2 }, (_, table) => ({
    kind: "TABLE",
    x: -0.5,
    y: rowAt(2 * table) + 0.5,
    width: COLUMNS,
    height: 1,
  }));
  const plan = { roomId: room.id, seats, fixtures };
  type Saved = { room: { seats: { id: string }[] } };
  const saved = await library.mutate<Saved>(
    token,
    "roomPlanSave",
    "RoomPlanInput",
    plan,
    "room { seats { id } }",
  );
  await library.mutate(token, "closureCreate", "ClosureCreateInput", {
    seatIds: saved.room.seats.filter((_, index) => index % 3 === 0).map(({ id }) => id),
    startsAt: new Date(),
    endsAt: new Date(Date.now() + 86_400_000),
    reason: "Repairs",
  });
  return room;
}

/** Moves a finger a pixel at a time, at a touch screen's pace, whether or not the page keeps up. */
async function drag(browser: CDPSession, from: { x: number; y: number }, distance: number) {
  await browser.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
  const sent = [];
  for (let moved = 1; moved <= Math.abs(distance); moved++) {
    const at = { x: from.x, y: from.y + moved * Math.sign(distance) };
    sent.push(browser.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [at] }));
    await setTimeout(TOUCH_INTERVAL);
  }
  await Promise.all(sent);
  await browser.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

/** Drags a finger to and fro, and counts only the frames in which the plan had moved. */
async function panningRate(page: Page, browser: CDPSession): Promise<number> {
  const viewport = page.getByRole("region", { name: "Floor map" });
  const { x = 0, y = 0, width = 0, height = 0 } = (await viewport.boundingBox()) ?? {};
  const moves = await viewport.evaluateHandle((element) => {
    const plan = element.firstElementChild as HTMLElement;
    const times: number[] = [];
    let last = plan.style.transform;
    requestAnimationFrame(function count(time) {
      if (plan.style.transform !== last) times.push(time);
      last = plan.style.transform;
      requestAnimationFrame(count);
    });
    return times;
  });

  let [frames, elapsed] = [0, 0];
  for (const distance of [-120, 120]) {
    await drag(browser, { x: x + width / 2, y: y + height / 2 }, distance);
    const times = await moves.evaluate((times) => times.splice(0));
    expect(times.length).toBeGreaterThan(1);
    frames += times.length - 1;
    elapsed += Math.max(...times) - Math.min(...times);
  }
  return (1000 * frames) / elapsed;
}

test("the map on a phone", async ({ page, context, library }) => {
  const hall = await addHall(library);
  await library.signIn(page);
  await page.goto("about:blank");
  const browser = await context.newCDPSession(page);
  await browser.send("Network.clearBrowserCache");

  const scripts: Request[] = [];
  page.on("request", (request) => request.url().endsWith(".js") && scripts.push(request));
  await page.goto(hall.url, { waitUntil: "networkidle" });
  await expect(page.locator("button[data-look]")).toHaveCount(COLUMNS * ROWS);
  const sizes = await Promise.all(scripts.map((request) => request.sizes()));
  const sent = sizes.reduce((sum, { responseBodySize }) => sum + responseBodySize, 0);
  console.log(`First visit: ${(sent / 1000).toFixed(0)} KB of gzipped script`);

  for (const [view, steps] of [
    ["from afar", 1],
    ["close up", 3],
  ] as const) {
    for (let step = 0; step < steps; step++) await button(page, "Zoom in").click();
    await browser.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
    const rates: number[] = [];
    for (let run = 0; run < RUNS; run++) rates.push(await panningRate(page, browser));
    await browser.send("Emulation.setCPUThrottlingRate", { rate: 1 });
    const sorted = rates.sort((a, b) => a - b).map((rate) => rate.toFixed(0));
    console.log(
      `Panning ${view}: ${sorted[Math.floor(RUNS / 2)]} frames a second (runs: ${sorted.join(", ")})`,
    );
  }
});
