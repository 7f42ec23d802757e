import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { type AddressInfo, createServer as createTcpServer, type Server } from "node:net";
import { expect, type Page } from "@playwright/test";
import { expectAccessible } from "./support/accessibility";
import { password, test, withLibrary, zone } from "./support/library";
import { button } from "./support/page";

async function listen(server: Server): Promise<string> {
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return `127.0.0.1:${(server.address() as AddressInfo).port}`;
}

/** Takes any mail, and keeps the link in it. */
function mailbox(links: string[]) {
  return createTcpServer((socket) => {
    let message: string | undefined;
    socket.on("error", () => socket.destroy()).write("220 ready\r\n");
    socket.on("data", (chunk) => {
      if (message === undefined) {
        message = String(chunk).startsWith("DATA") ? "" : undefined;
        socket.write(message === "" ? "354 go on\r\n" : "250 fine\r\n");
        return;
      }
      message += chunk;
      if (!message.endsWith("\r\n.\r\n")) return;
      links.push(String(message.replaceAll("=\r\n", "").match(/http\S+#\w+/)));
      message = undefined;
      socket.write("250 taken\r\n");
    });
  });
}

async function choose(page: Page, name: string, content: string | Buffer) {
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Choose a file").click();
  await (await chooser).setFiles({
    name,
    mimeType: "application/octet-stream",
    buffer: Buffer.from(content),
  });
}

test("an admin previews, imports and exports lists", async ({ page, library }) => {
  await library.addRoom();
  await library.signIn(page, "admin");
  await page.goto(`${library.server.url}/staff/accounts`);
  await page.getByRole("link", { name: "Import and export" }).click();
  await expect(page).toHaveURL(/files$/);
  const status = page.getByRole("region", { name: "Import" }).getByRole("status");
  const seats = status.getByRole("row", { name: /^Seats/ });

  await test.step("a bad file names its rows, and a corrected one is previewed first", async () => {
    await page.getByLabel("Time zone of new buildings").selectOption({ value: "" });
    await choose(page, "seats.csv", "building,room,seat,kind\nMain,Loft,1,<b>sofa</b>\n");
    await expect(page.getByRole("alert")).toContainText(
      'row 2, column "kind": "<b>sofa</b>" is not a kind of seat',
    );
    await choose(
      page,
      "seats.csv",
      Buffer.from("building;room;seat\nMain;Caf\xe9;007\nMain;Caf\xe9;008\n", "latin1"),
    );
    await expect(page.getByRole("alert")).toContainText("do not decode");
    await page.getByLabel("Encoding").selectOption("windows-1252");
    await button(page, "Preview").click();
    await expect(status).toContainText("Preview: nothing has changed yet");
    await expect(seats).toHaveText("Seats200");
    await expectAccessible(page);
    expect(await library.command("export", "seats")).not.toContain("Café");
    await button(page, "Import").click();
    await expect(status).toContainText("Imported");
    expect(await library.command("export", "seats")).toContain("Main,Café,007");
  });

  await test.step("a workbook comes back unchanged", async () => {
    const download = page.waitForEvent("download");
    await page.getByRole("link", { name: "Export XLSX" }).click();
    await choose(page, "seats.xlsx", await readFile(await (await download).path()));
    await expect(seats).toHaveText(/^Seats00\d+$/);
  });

  await test.step("holidays are shown by title, and picked by it", async () => {
    const year = new Date().getFullYear() + 1;
    const event = (title: string, day: string) =>
      `BEGIN:VEVENT\nSUMMARY:${title}\nDTSTART;VALUE=DATE:${year}${day}\nEND:VEVENT\n`;
    await page.getByRole("tab", { name: "Holidays" }).click();
    await choose(
      page,
      "days.ics",
      `BEGIN:VCALENDAR\n${event("<i>假期", "0601")}${event("上班", "0602")}END:VCALENDAR\n`,
    );
    await expect(status).toContainText("上班");
    await page.getByLabel("Only titles that match").fill("假期$");
    await button(page, "Preview").click();
    await expect(status).toContainText(`${year}-06-01 <i>假期`);
    await expect(status).not.toContainText("上班");
    await expectAccessible(page);
  });
});

test("people register, are invited and reset passwords, and a webhook hears of it", async ({ page }) => {
  const [links, events]: [string[], string[]] = [[], []];
  const outside = await listen(
    createServer(async (request, response) => {
      if (request.method === "POST")
        events.push(JSON.parse(String(Buffer.concat(await request.toArray()))).type);
      response.writeHead(request.method === "POST" ? 204 : 503, { connection: "close" }).end();
    }),
  );
  const settings = [
    `--smtp-url=smtp://${await listen(mailbox(links))}`,
    "--registration=example.edu",
    "--webhook-networks=127.0.0.1",
    `--oidc-issuer=http://${outside}`,
    "--oidc-client-id=carrel",
    "--oidc-name=Campus ID",
  ];

  async function followLink(submit: string) {
    await expect.poll(() => links).toHaveLength(1);
    await page.goto(String(links.pop()));
    await page.getByLabel("New password").fill(password);
    await expectAccessible(page);
    await button(page, submit).click();
    await expect(page.getByRole("banner")).toBeVisible();
  }

  await withLibrary(
    async (library) => {
      const { url } = library.server;
      await library.importFile("seats", ["building,room,seat", "Main,Hall,1"], "--time-zone", zone);
      await library.importFile("users", ["username,email", "ben,ben@example.edu"]);
      await library.signIn(page, "admin");

      await test.step("an admin adds a webhook, and invites the roster", async () => {
        await page.goto(`${url}/staff/webhooks`);
        await button(page, "Add a webhook").click();
        await page.getByLabel("Address").fill(`http://${outside}/hook`);
        await page.getByRole("combobox", { name: "Events" }).fill("user.invite");
        await page.getByRole("option", { name: /^user\.invite/ }).click();
        await page.getByLabel("Address").press("Enter");
        await expect(page.getByRole("textbox", { name: "Signing secret" })).toHaveValue(/^whsec_/);
        await expectAccessible(page);

        await page.goto(`${url}/staff/accounts`);
        await button(page, "Invite everyone").click();
        await button(page, "Send").click();
        await expect(page.getByRole("dialog")).toContainText("Invitations on their way: 1.");
        await expect.poll(() => events).toEqual(["user.invite"]);

        await page.goto(`${url}/staff/webhooks`);
        await page.getByRole("link", { name: /hook$/ }).click();
        await button(page, "Send a test").click();
        await expect(page.getByRole("row", { name: /^user\.invite/ })).toContainText("Delivered");
        await expect.poll(() => events).toContain("webhook.test");
        await expectAccessible(page);
        await followLink("Save and sign in");
      });

      await test.step("a reader makes and ends a calendar address", async () => {
        await page.goto(`${url}/account`);
        await button(page, "Make my calendar address").click();
        const address = await page.getByRole("textbox", { name: "Calendar address" }).inputValue();
        expect(await (await fetch(address)).text()).toContain("BEGIN:VCALENDAR");
        await expect(page.getByRole("link", { name: "Link Campus ID" })).toBeVisible();
        await expectAccessible(page);
        await button(page, "Turn off").click();
        await expect(button(page, "Make my calendar address")).toBeVisible();
        expect((await fetch(address)).status).toBe(404);
        await button(page, "Sign out").click();
      });

      await test.step("the provider is down, so they ask for a password", async () => {
        await page.getByRole("link", { name: "Continue with Campus ID" }).click();
        await expect(page.getByRole("alert")).toContainText("The sign-in service cannot be used just now");
        await expectAccessible(page);
        await page.getByRole("link", { name: "Forgot your password?" }).click();
        await page.getByLabel("Username or mail address").fill("ben");
        await button(page, "Send the link").click();
        await expect(page.getByRole("alert")).toContainText("Check your mail");
        await followLink("Save and sign in");
      });

      await test.step("a newcomer registers", async () => {
        await page.context().clearCookies();
        await page.goto(url);
        await page.getByRole("link", { name: "Create an account" }).click();
        await page.getByLabel("Mail address").fill("cat@example.com");
        await button(page, "Send the link").click();
        await expect(page.getByRole("alert")).toContainText("Use an address at example.edu.");
        await page.getByLabel("Mail address").fill("cat@example.edu");
        await button(page, "Send the link").click();
        await followLink("Create account");
      });
    },
    ...settings,
  );
});
