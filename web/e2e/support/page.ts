import type { Page } from "@playwright/test";

export const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });

/** A seat on the map. It is only found while it has that look. */
export const seat = (page: Page, label: string, look: string) =>
  page.getByLabel(`Seat ${label}, ${look}`, { exact: true });

/** The card of one of the reader's reservations. */
export const card = (page: Page, label: string) =>
  page.getByRole("article", { name: `Seat ${label}`, exact: true });

export async function signIn(page: Page, username: string, password: string) {
  await page.getByLabel("Username").fill(username);
  await page.getByLabel("Password", { exact: true }).fill(password);
  await button(page, "Sign in").click();
}

/** Records what a page asks of the network, and any script error or breach of its security policy. */
export function record(page: Page) {
  const log = { hosts: new Set<string>(), requests: [] as string[], errors: [] as string[] };
  page.on("request", (request) => {
    log.hosts.add(new URL(request.url()).host);
    log.requests.push(request.postDataJSON()?.operationName ?? request.url());
  });
  page.on("websocket", (socket) => log.hosts.add(new URL(socket.url()).host));
  page.on("pageerror", (error) => log.errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && log.errors.push(message.text()));
  return log;
}
