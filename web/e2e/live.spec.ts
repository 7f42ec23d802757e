import { expect, type WebSocketRoute } from "@playwright/test";
import { test } from "./support/library";
import { card, seat } from "./support/page";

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
