import { spawn } from "node:child_process";
import { readFile } from "node:fs/promises";
import { createInterface } from "node:readline";
import { expect } from "@playwright/test";
import { auditServer } from "graphql-http";
import { clients } from "./support/clients";
import { type Library, test, zone } from "./support/library";

test("the graphql-http audit finds every MUST and SHOULD met", async ({ library }) => {
  const results = await auditServer({ url: `${library.server.url}/graphql` });
  const binding = results.filter(({ name }) => /^(MUST|SHOULD)/.test(name));
  expect(binding.length).toBeGreaterThan(30);
  expect(
    binding.flatMap((result) => (result.status === "ok" ? [] : `${result.name}: ${result.reason}`)),
  ).toEqual([]);
});

type Change = { seatChanged: { version: number; seat: { label: string; status: string } } };

const changes = `subscription Changes($room: ID!, $after: Int) {
  seatChanged(roomId: $room, after: $after) { version seat { id label status } }
}`;

for (const [name, connect] of Object.entries(clients)) {
  test(`${name} queries, mutates, subscribes and resumes`, async ({ library }) => {
    const room = await library.addRoom();
    const { token } = await library.addUser("reader");
    const client = connect(`${library.server.url}/graphql`, `Bearer ${token}`);
    const heard: Change["seatChanged"][] = [];
    const follow = (after: number | undefined) =>
      client.subscribe(changes, { room: room.id, after }, (data) => heard.push((data as Change).seatChanged));
    const expectHeard = (...states: string[]) =>
      expect.poll(() => heard.map(({ seat }) => `${seat.label} ${seat.status}`)).toEqual(states);

    const read = await client.send("query Version($room: ID!) { room(id: $room) { id version } }", {
      room: room.id,
    });
    expect(read).toMatchObject({ room: { id: room.id } });
    const stop = follow((read as { room: { version: number } }).room.version);

    const sat = await client.send(
      "mutation Sit($seat: ID!) { seatOccupy(input: { seatId: $seat }) { reservation { id status } } }",
      { seat: room.seats[0]?.id },
    );
    expect(sat).toMatchObject({ seatOccupy: { reservation: { status: "CHECKED_IN" } } });
    await expectHeard("007 OCCUPIED");
    stop();

    const { id } = (sat as { seatOccupy: { reservation: { id: string } } }).seatOccupy.reservation;
    await library.act(token, "StepAway", id);
    const stopAgain = follow(heard[0]?.version);
    await expectHeard("007 OCCUPIED", "007 AWAY");
    await library.act(token, "CheckOut", id);
    await expectHeard("007 OCCUPIED", "007 AWAY", "007 FREE");
    stopAgain();
  });
}

/** Runs the programs of the API's manual that have those names, as one. */
async function tutorial(library: Library, token: string, name: string, ...args: string[]) {
  const manual = await readFile(new URL("../../docs/api.md", import.meta.url), "utf8");
  const program = (file: string) =>
    manual.match(new RegExp(`\`\`\`js\n// ${file}\n(.*?)\`\`\``, "s"))?.[1] ?? "";
  const shared = `data:text/javascript,${encodeURIComponent(program("carrel.mjs"))}`;
  const source = program(name).replace('"./carrel.mjs"', JSON.stringify(shared));
  // With --eval there is no script, so a word stands in for its name.
  const child = spawn(process.execPath, ["--input-type=module", "--eval", source, name, ...args], {
    cwd: new URL("..", import.meta.url),
    env: { CARREL_URL: library.server.url, CARREL_TOKEN: token },
    stdio: ["pipe", "pipe", "inherit"],
  });
  const lines: string[] = [];
  createInterface(child.stdout).on("line", (line) => lines.push(line));
  return { child, printed: expect.poll(() => lines) };
}

test("the tutorials of the API's manual run as written", async ({ library }) => {
  const room = await library.addRoom();
  const [admin, reader] = [await library.addUser("admin"), await library.addUser("reader")];

  const map = await tutorial(library, reader.token, "map.mjs", room.name);
  try {
    await map.printed.toContain("5 seats");
    const id = await library.reserve(reader.token, room, "A2");
    await map.printed.toContain("A2 is RESERVED");

    await test.step("a turnstile begins and ends a break", async () => {
      const input = { name: `Gates of ${room.name}`, presence: "GATE" };
      const { policy } = await library.mutate<{ policy: { id: string } }>(
        admin.token,
        "policyCreate",
        "PolicyCreateInput",
        input,
        "policy { id }",
      );
      await library.act(reader.token, "CheckIn", id);
      await library.mutate(admin.token, "roomUpdate", "RoomUpdateInput", {
        id: room.id,
        policyId: policy.id,
      });
      const token = await library.command(
        "token",
        "create",
        admin.username,
        "--scope",
        "gate",
        "--building",
        "Main",
      );
      const gate = await tutorial(library, token, "turnstile.mjs");
      gate.child.stdin.end(`out ${reader.username}\nin stranger\n`);
      await gate.printed.toEqual([`${reader.username}: recorded`, "stranger: unknown"]);
      await map.printed.toContain("A2 is AWAY");
    });
  } finally {
    map.child.kill();
  }

  await test.step("a heatmap names the most used seat", async () => {
    const day = Temporal.Now.plainDateISO(zone).subtract({ days: 5 }).toString();
    const row = `,Main,${room.name},B1,${day} 09:00,${day} 15:00,completed`;
    await library.importFile("reservations", ["username,building,room,seat,start,end,status", row]);
    await library.command("reports", "rebuild");
    const heatmap = await tutorial(library, admin.token, "heatmap.mjs", room.name, day, day);
    await heatmap.printed.toContain("B1: 360 minutes, 25%");
  });
});
