import { expect, type Locator, type Page } from "@playwright/test";
import jsQR from "jsqr";
import type { Library } from "./library";

/** A room under a policy with that proof of presence. */
export async function guardedRoom(library: Library, admin: string, name: string, presence: string) {
  const room = await library.addRoom(name);
  const { policy } = await library.mutate<{ policy: { id: string } }>(
    admin,
    "policyCreate",
    "PolicyCreateInput",
    { name, presence, mealWindows: [] },
    "policy { id }",
  );
  await library.mutate(admin, "roomUpdate", "RoomUpdateInput", { id: room.id, policyId: policy.id });
  return room;
}

export async function screenToken(library: Library, admin: string, scope: string, place: object) {
  type Made = { secret: string; token: { id: string } };
  const input = { name: "Screen", scope, ...place };
  return library.mutate<Made>(admin, "tokenCreate", "TokenCreateInput", input, "secret token { id }");
}

/** Reads a QR code from the pixels that the browser draws, as a camera would. */
export async function scan(code: Locator): Promise<URL> {
  const png = (await code.screenshot()).toString("base64");
  const { pixels, width, height } = await code.page().evaluate(async (png) => {
    const picture = await createImageBitmap(
      new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))]),
    );
    const { width, height } = picture;
    const canvas = new OffscreenCanvas(width, height).getContext("2d");
    canvas?.drawImage(picture, 0, 0);
    return {
      pixels: canvas?.getImageData(0, 0, width, height).data ?? new Uint8ClampedArray(),
      width,
      height,
    };
  }, png);
  const found = jsQR(pixels, width, height);
  expect(found, "a QR code").not.toBeNull();
  return new URL(String(found?.data));
}

/** Tries to check in with a scanned address's code, and returns the refusals. */
export async function checkInWith(library: Library, reader: string, id: string, scanned: URL) {
  const { tried } = await library.call<{ tried: { userErrors: { code: string }[] } }>(
    reader,
    "mutation ($input: PresenceInput!) { tried: reservationCheckIn(input: $input) { userErrors { code } } }",
    { input: { id, code: scanned.hash.slice(1) } },
  );
  return tried.userErrors.map(({ code }) => code);
}

export async function tapCard(page: Page, card: string) {
  await page.keyboard.type(card);
  await page.keyboard.press("Enter");
}

/** Stands between a page and its socket, to cut it or to let it fall silent. */
export async function tapLine(page: Page) {
  let state: "up" | "silent" | "down" = "up";
  const open = new Set<{ close: () => Promise<void> }>();
  await page.routeWebSocket(/graphql/, (socket) => {
    if (state === "down") return socket.close({ code: 1001 });
    open.add(socket);
    socket.connectToServer().onMessage((message) => {
      if (state === "up" || !message.includes("doorCodeChanged")) socket.send(message);
    });
  });
  return {
    async set(next: typeof state) {
      state = next;
      if (state === "down") await Promise.all([...open].map((socket) => socket.close()));
    },
  };
}
