import type { Browser, BrowserContextOptions, Page } from "@playwright/test";
import type { Library } from "./library";

export const topicCard = (page: Page, title: string) =>
  page.getByRole("region", { name: /^(All|My) topics$/ }).getByRole("article", { name: title, exact: true });

export const press = (within: Pick<Page, "getByRole">, name: string) =>
  within.getByRole("button", { name, exact: true }).click();

/** Presses a button, and then its namesake in the dialog that it opens. */
export async function confirm(page: Page, name: string, within: Pick<Page, "getByRole"> = page) {
  await press(within, name);
  await press(page.getByRole("dialog"), name);
  await page.getByRole("dialog").waitFor({ state: "hidden" });
}

/** Signs somebody else in, in a browser of their own. */
export async function another(library: Library, browser: Browser, options: BrowserContextOptions = {}) {
  const page = await (await browser.newContext(options)).newPage();
  return { page, ...(await library.signIn(page)) };
}

async function idOf(library: Library, token: string) {
  return (await library.call<{ viewer: { id: string } }>(token, "{ viewer { id } }")).viewer.id;
}

/** A first-come round that has not opened, with one supervisor who takes two students, and two topics of one place. */
export async function addRush(library: Library, admin: string, supervisor: string) {
  async function make(noun: "round" | "supervisor" | "topic", verb: string, input: object) {
    const type = `${noun.charAt(0).toUpperCase()}${noun.slice(1)}${verb}Input`;
    const payload = await library.mutate<{ made: { id: string } }>(
      admin,
      noun + verb,
      type,
      input,
      `made: ${noun} { id }`,
    );
    return payload.made.id;
  }
  const inDays = (days: number) => new Date(Date.now() + days * 86_400_000);
  const roundId = await make("round", "Create", {
    name: "Summer projects",
    kind: "FIRST_COME",
    timeZone: "Asia/Shanghai",
    proposeAt: inDays(-1),
    chooseAt: inDays(1),
    reviewAt: inDays(2),
    publishAt: inDays(3),
    closesAt: inDays(4),
  });
  const supervisorId = await make("supervisor", "Add", {
    roundId,
    userId: await idOf(library, supervisor),
    quota: 2,
  });
  const topic = (title: string) => make("topic", "Create", { roundId, supervisorId, title });
  const advance = (phase: string) =>
    library.mutate(admin, "roundAdvance", "RoundAdvanceInput", { id: roundId, phase });
  return { advance, bridges: await topic("Bridges"), tunnels: await topic("Tunnels") };
}
