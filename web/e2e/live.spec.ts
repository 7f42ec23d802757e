import { expect, type WebSocketRoute } from "@playwright/test";
import { createClient } from "graphql-ws";
import WebSocket from "ws";
import { test } from "./support/library";
import { card, seat } from "./support/page";

type Change = { version: number; seat: { label: string; status: string } };

const subscription = `subscription ($roomId: ID!, $after: Int) {
  seatChanged(roomId: $roomId, after: $after) { version seat { label status } }
}`;

function subscribe(url: string, token: string, variables: { roomId: string; after: number }) {
  const client = createClient({
    url: `${url.replace("http", "ws")}/graphql`,
    webSocketImpl: WebSocket,
    connectionParams: { authorization: `Bearer ${token}` },
  });
  const results = client.iterate<{ seatChanged: Change }>({ query: subscription, variables });
  const next = async (): Promise<Change> => (await results.next()).value.data.seatChanged;
  return { next, close: () => client.dispose() };
}

test("the graphql-ws client receives each change, and resumes with `after`", async ({ library }) => {
  const room = await library.addRoom();
  const { token } = await library.addUser("reader");
  const feed = subscribe(library.server.url, token, { roomId: room.id, after: 0 });
  let version = 0;

  async function expectNext(from: typeof feed, state: Partial<Change["seat"]>) {
    const change = await from.next();
    expect(change.seat).toMatchObject(state);
    expect(change.version).toBeGreaterThan(version);
    version = change.version;
  }

  for (const _ of room.seats) await expectNext(feed, { status: "FREE" });
  const id = await library.reserve(token, room, "A2");
  await expectNext(feed, { label: "A2", status: "RESERVED" });
  for (const [action, status] of [
    ["CheckIn", "OCCUPIED"],
    ["StepAway", "AWAY"],
    ["Return", "OCCUPIED"],
    ["CheckOut", "FREE"],
  ] as const) {
    await library.act(token, action, id);
    await expectNext(feed, { label: "A2", status });
  }
  await feed.close();

  const missed = await library.reserve(token, room, "B1");
  await library.act(token, "CheckIn", missed);
  const resumed = subscribe(library.server.url, token, { roomId: room.id, after: version });
  await expectNext(resumed, { label: "B1", status: "OCCUPIED" });
  await library.act(token, "CheckOut", missed);
  await expectNext(resumed, { label: "B1", status: "FREE" });
  await resumed.close();
});

test("a lost connection is shown, the map resumes, and the rest is read again", async ({ page, library }) => {
  const room = await library.addRoom();
  const other = await library.addUser("reader");
  const [reader, admin] = [await library.signIn(page), await library.addUser("admin")];

  let online = true;
  let link: WebSocketRoute | undefined;
  let lastVersion = 0;
  const resumedAfter: number[] = [];
  await page.routeWebSocket("**/graphql", (socket) => {
    if (!online) return socket.close({ code: 1001 });
    link = socket;
    const server = socket.connectToServer();
    socket.onMessage((message) => {
      const { type, payload } = JSON.parse(String(message));
      if (type === "subscribe" && payload.query.includes("seatChanged"))
        resumedAfter.push(payload.variables.after);
      server.send(message);
    });
    server.onMessage((message) => {
      lastVersion = JSON.parse(String(message)).payload?.data?.seatChanged?.version ?? lastVersion;
      socket.send(message);
    });
  });
  await page.goto(room.url);
  await expect(seat(page, "A2", "Free")).toBeVisible();
  const id = await library.reserve(other.token, room, "A2");
  await expect(seat(page, "A2", "Reserved")).toBeVisible();

  online = false;
  await link?.close({ code: 1001 });
  await expect(page.getByText("Connection lost")).toBeVisible();
  const versionAtLoss = lastVersion;
  await library.act(other.token, "CheckIn", id);
  await library.reserve(reader.token, room, "B1");
  await library.mutate(admin.token, "roomUpdate", "RoomUpdateInput", { id: room.id, name: "Renamed hall" });

  online = true;
  await expect(card(page, "B1")).toBeVisible();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Renamed hall");
  await expect(seat(page, "A2", "In use")).toBeVisible();
  await expect(page.getByText("Connection lost")).toBeHidden();
  expect(resumedAfter).toEqual([expect.any(Number), versionAtLoss]);
});

test("a reservation's card follows its seat while another room is on screen", async ({ page, library }) => {
  const [room, otherRoom] = [await library.addRoom(), await library.addRoom()];
  const { token } = await library.signIn(page);
  const id = await library.reserve(token, room, "A2");
  await page.goto(otherRoom.url);
  await expect(card(page, "A2")).toContainText("Reserved");

  await library.act(token, "CheckIn", id);
  await expect(card(page, "A2")).toContainText("Checked in");
  await library.act(token, "CheckOut", id);
  await expect(card(page, "A2")).toBeHidden();
});
