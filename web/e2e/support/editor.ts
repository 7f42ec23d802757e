import { expect, type Page } from "@playwright/test";
import type { Library } from "./library";

type Point = { x: number; y: number };

export const canvas = (page: Page) => page.getByRole("application", { name: "Floor plan" });

export const drawn = (page: Page, label: string) => canvas(page).getByRole("img", { name: `Seat ${label},` });

export const tool = (page: Page, name: string) =>
  page.getByRole("group", { name: "Tools" }).getByRole("button", { name, exact: true });

export const field = (page: Page, name: string) =>
  page.getByRole("region", { name: "Details" }).getByLabel(name, { exact: true });

/** Signs an admin in, and opens the plan of a new room. */
export async function openEditor(page: Page, library: Library) {
  const room = await library.addRoom();
  const { token } = await library.signIn(page, "admin");
  await page.goto(`${library.server.url}/staff/rooms/${encodeURIComponent(room.id)}/plan`);
  await expect(drawn(page, "007")).toBeVisible();

  async function read<Room>(selection: string) {
    const query = `query ($id: ID!) { room(id: $id) { ${selection} } }`;
    return (await library.call<{ room: Room }>(token, query, { id: room.id })).room;
  }
  return { room, token, read };
}

/** Where a point of the plan is on the screen. */
export function onScreen(page: Page, point: Point): Promise<Point> {
  return canvas(page).evaluate((viewport, { x, y }) => {
    const { left, top } = viewport.getBoundingClientRect();
    const view = new DOMMatrix((viewport.firstElementChild as HTMLElement).style.transform);
    const at = view.transformPoint({ x: x * 44, y: y * 44 });
    return { x: left + at.x, y: top + at.y };
  }, point);
}

/** Puts a finger on the start of each path, and moves them to the ends. Paths are on the screen. */
export async function touch(page: Page, ...paths: [Point, Point][]) {
  const screen = await page.context().newCDPSession(page);
  for (const part of [0, 0.5, 1]) {
    const touchPoints = paths.map(([from, to], id) => ({
      id,
      x: from.x + part * (to.x - from.x),
      y: from.y + part * (to.y - from.y),
    }));
    await screen.send("Input.dispatchTouchEvent", {
      type: part === 0 ? "touchStart" : "touchMove",
      touchPoints,
    });
  }
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await screen.detach();
}

/** Drags between two points of the plan, with a finger or the mouse. With one point it taps. */
export function pointer(page: Page, hasTouch: boolean) {
  return async (x: number, y: number, toX = x, toY = y) => {
    const [from, to] = [await onScreen(page, { x, y }), await onScreen(page, { x: toX, y: toY })];
    if (hasTouch) return touch(page, [from, to]);
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 2 });
    await page.mouse.up();
  };
}
