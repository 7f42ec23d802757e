import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base, expect, type Page } from "@playwright/test";
import { run, type Server, start } from "./carrel";

const hourInKathmandu = (Date.now() / 3_600_000 + 5.75) % 24;

/** A zone whose offset ends in :45, and whose midnight is hours away, so that "today" holds throughout a test. */
export const zone = hourInKathmandu >= 3 && hourInKathmandu < 20 ? "Asia/Kathmandu" : "Pacific/Chatham";

/** The instant at which the zone's clock shows that, such as 2027-03-01T09:00. */
export const instant = (wallClock: string) =>
  Temporal.PlainDateTime.from(wallClock).toZonedDateTime(zone).toString({ timeZoneName: "never" });

export const password = "a long enough password";

export const seats = [
  { label: "007", row: 1, column: 1 },
  { label: "A2", row: 1, column: 2 },
  { label: "A3", row: 1, column: 6 },
  { label: "B1", row: 4, column: 1 },
  { label: "B2", row: 5, column: 6 },
];

type Role = "reader" | "staff" | "admin";

const weekdays = ["MONDAY", "TUESDAY", "WEDNESDAY", "THURSDAY", "FRIDAY", "SATURDAY", "SUNDAY"];

/** A `carrel serve` with a data folder of its own, and the means to furnish it. */
export class Library {
  private made = 0;

  constructor(
    readonly server: Server,
    private readonly folder: string,
  ) {}

  command(...args: string[]) {
    return run(...args, "--data-dir", join(this.folder, "data"));
  }

  /** Imports a file of those lines, as an operator does. */
  async importFile(kind: "seats" | "users" | "reservations", lines: string[], ...flags: string[]) {
    const file = join(this.folder, `${kind}.csv`);
    await writeFile(file, lines.join("\n"));
    await this.command("import", kind, file, ...flags);
  }

  /** Calls the API as an integrator does. */
  async call<Data>(token: string, query: string, variables = {}): Promise<Data> {
    const response = await fetch(`${this.server.url}/graphql`, {
      method: "POST",
      headers: { "content-type": "application/json", authorization: `Bearer ${token}` },
      body: JSON.stringify({ query, variables }),
    });
    const { data, errors } = await response.json();
    expect(errors).toBeUndefined();
    expect(data.result?.userErrors ?? []).toEqual([]);
    return data;
  }

  /** Sends a mutation that must not be refused, and returns the fields selected from its payload. */
  async mutate<Payload>(token: string, name: string, inputType: string, input: object, fields = "") {
    const mutation = `mutation ($input: ${inputType}!) { result: ${name}(input: $input) { ${fields} userErrors { message } } }`;
    return (await this.call<{ result: Payload }>(token, mutation, { input })).result;
  }

  async addUser(role: Role) {
    const username = `${role}${++this.made}`;
    const printed = await this.command(
      "user",
      "add",
      username,
      "--role",
      role,
      "--public-url",
      this.server.url,
    );
    const link = String(printed.match(/http\S+\/password#\S+/));
    return { username, link, token: await this.command("token", "create", username) };
  }

  /** Adds a person, and signs them in through their set-password link. */
  async signIn(page: Page, role: Role = "reader") {
    const person = await this.addUser(role);
    await page.goto(person.link);
    await page.getByLabel("New password").fill(password);
    await page.getByRole("button", { name: "Save and sign in" }).click();
    await expect(page.getByRole("banner")).toBeVisible();
    return person;
  }

  /** Imports `seats` as a room that never closes, so that tests pass at any hour. */
  async addRoom(name = `Room ${++this.made}`) {
    const rows = seats.map(({ label, row, column }) => `Main,${name},${label},${row},${column}`);
    await this.importFile("seats", ["building,room,seat,row,column", ...rows], "--time-zone", zone);

    const { token } = await this.addUser("admin");
    type Room = { id: string; name: string; seats: { id: string; label: string }[] };
    const { buildings } = await this.call<{ buildings: { rooms: Room[] }[] }>(
      token,
      "{ buildings { rooms { id name seats { id label } } } }",
    );
    const room = buildings.flatMap(({ rooms }) => rooms).find((room) => room.name === name);
    if (!room) throw new Error(`The import made no room named ${name}.`);

    const openingHours = weekdays.map((weekday) => ({ weekday, opens: "00:00", closes: "00:00" }));
    await this.call(
      token,
      "mutation ($input: RoomUpdateInput!) { result: roomUpdate(input: $input) { userErrors { message } } }",
      { input: { id: room.id, openingHours } },
    );
    return { ...room, url: `${this.server.url}/rooms/${encodeURIComponent(room.id)}` };
  }

  /** Reserves a seat from now, for an hour or a little more. */
  async reserve(
    token: string,
    room: { seats: { id: string; label: string }[] },
    label: string,
  ): Promise<string> {
    // In UTC, the zone's half hours fall at a quarter past and a quarter to.
    const halfHour = 30 * 60_000;
    const endsAt = new Date((Math.ceil(Date.now() / halfHour) + 2.5) * halfHour);
    const { result } = await this.call<{ result: { reservation: { id: string } } }>(
      token,
      `mutation ($input: ReservationCreateInput!) {
        result: reservationCreate(input: $input) { reservation { id } userErrors { message } }
      }`,
      { input: { seatId: room.seats.find((seat) => seat.label === label)?.id, endsAt } },
    );
    return result.reservation.id;
  }

  async act(token: string, action: "CheckIn" | "StepAway" | "Return" | "CheckOut" | "Cancel", id: string) {
    const mutation = `mutation ($id: ID!) { result: reservation${action}(input: { id: $id }) { userErrors { message } } }`;
    await this.call(token, mutation, { id });
  }
}

export async function withLibrary(use: (library: Library) => Promise<void>, ...settings: string[]) {
  const folder = await mkdtemp(join(tmpdir(), "carrel-e2e-"));
  const server = await start("serve", "--data-dir", join(folder, "data"), ...settings);
  await use(new Library(server, folder)).finally(server.stop);
  await rm(folder, { recursive: true });
}

/** Tests share `library`, each with its own rooms and people. `emptyLibrary` is a first start. */
export const test = base.extend<{ emptyLibrary: Library }, { library: Library }>({
  // In every test, no page may reach an outside host, throw, or breach its security policy.
  async context({ context }, use) {
    const faults: string[] = [];
    const checkHost = (url: string) => {
      const { protocol, hostname } = new URL(url);
      if (protocol !== "blob:" && hostname !== "127.0.0.1") faults.push(`It reached ${url}`);
    };
    context.on("request", (request) => checkHost(request.url()));
    context.on("page", (page) => page.on("websocket", (socket) => checkHost(socket.url())));
    context.on("weberror", (thrown) => faults.push(thrown.error().message));
    context.on(
      "console",
      (line) => line.text().includes("Content Security Policy") && faults.push(line.text()),
    );
    await use(context);
    expect(faults).toEqual([]);
  },
  emptyLibrary: ({ browserName: _ }, use) => withLibrary(use),
  library: [({ browserName: _ }, use) => withLibrary(use), { scope: "worker", timeout: 120_000 }],
});
