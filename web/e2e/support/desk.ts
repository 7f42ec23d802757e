import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { createInterface } from "node:readline";
import { expect, type Locator, type Page } from "@playwright/test";
import { instant, type Library, zone } from "./library";

export const markup = "<b>bold</b> & <img src=x>";

/** What a field holds for that time tomorrow, on the building's clock. */
export const tomorrowAt = (time: string) => `${Temporal.Now.plainDateISO(zone).add({ days: 1 })}T${time}`;

/** A room, and the means to give it readers whose names hold markup. */
export async function furnish(library: Library) {
  const [room, { token: admin }] = [await library.addRoom(), await library.addUser("admin")];
  const seatId = (label: string) => room.seats.find((seat) => seat.label === label)?.id;

  async function addReader(first: string) {
    const username = `${first}.${room.name.replaceAll(" ", "")}`.toLowerCase();
    const input = { username, name: `${first} <i>Li</i>`, email: `${username}@example.edu` };
    type Made = { user: { id: string }; secret: string };
    const { user } = await library.mutate<Made>(admin, "userCreate", "UserCreateInput", input, "user { id }");
    const owned = { name: "test", userId: user.id };
    const { secret } = await library.mutate<Made>(admin, "tokenCreate", "TokenCreateInput", owned, "secret");
    return { ...input, id: user.id, token: secret, shown: `${input.name} (${username})` };
  }

  const reserveTomorrow = (token: string, label: string) =>
    library.mutate(token, "reservationCreate", "ReservationCreateInput", {
      seatId: seatId(label),
      startsAt: instant(tomorrowAt("09:00")),
      endsAt: instant(tomorrowAt("12:00")),
    });

  return { room, admin, seatId, addReader, reserveTomorrow };
}

export const press = (within: Page | Locator, name: string) =>
  within.getByRole("button", { name, exact: true }).click();

/** Presses an action's button, fills in its dialog, gives a reason and confirms. */
export async function act(within: Locator, name: string, fill?: (dialog: Locator) => Promise<void>) {
  await press(within, name);
  const dialog = within.page().getByRole("dialog", { name });
  await fill?.(dialog);
  await dialog.getByLabel("Reason").fill(markup);
  await dialog.locator("[type=submit]").click();
  await expect(dialog).toBeHidden();
}

export async function pick(field: Locator, typed: string, option = typed) {
  await field.fill(typed);
  await field.page().getByRole("option", { name: option, exact: true }).click();
}

/** A mail server on this machine that refuses every recipient until it is mended. */
export async function startMailServer() {
  const state = { mended: false, delivered: 0 };
  const server = createServer((socket) => {
    let inMessage = false;
    function reply(line: string) {
      if (inMessage) {
        inMessage = line !== ".";
        if (inMessage) return undefined;
        state.delivered++;
      } else if (line === "DATA") {
        inMessage = true;
        return "354 go on";
      }
      if (line === "QUIT") return "221 bye";
      return line.startsWith("RCPT") && !state.mended ? `550 ${markup}` : "250 ok";
    }
    socket.write("220 ready\r\n");
    createInterface(socket)
      .on("error", () => socket.destroy())
      .on("line", (line) => {
        const answer = reply(line);
        if (answer) socket.write(`${answer}\r\n`);
      });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    state,
    url: `smtp://127.0.0.1:${(server.address() as AddressInfo).port}`,
    stop: () => server.close(),
  };
}
