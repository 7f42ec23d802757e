import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";
import { expectAccessible } from "./support/accessibility";
import { password, test } from "./support/library";
import { button, signIn } from "./support/page";
import { tab } from "./support/stay";

test("a reader looks after their account", async ({ page, library }) => {
  const { username, token } = await library.signIn(page);
  const newPassword = "another long password";
  const mailLanguage = async () =>
    (await library.call<{ viewer: { language: string } }>(token, "{ viewer { language } }")).viewer.language;
  await expect(tab(page, "Staff")).toBeHidden();

  await test.step("a page whose script cannot be fetched offers a reload", async () => {
    await page.route("**/assets/AccountPage-*", (route) => route.abort());
    await tab(page, "Account").click();
    await expect(page.getByRole("alert")).toContainText("This page could not be loaded");
    await page.unrouteAll();
    await button(page, "Reload").click();
    await expect(tab(page, "Account")).toHaveAttribute("aria-current", "page");
  });

  await test.step("go dark, and the browser's bars with it", async () => {
    await page.getByText("Dark", { exact: true }).click();
    await expect(page.locator("meta[name=theme-color]")).toHaveAttribute("content", "#1b1e27");
    await expectAccessible(page);
  });

  await test.step("download one's data", async () => {
    const [file] = await Promise.all([
      page.waitForEvent("download"),
      button(page, "Download my data").click(),
    ]);
    expect(JSON.stringify(JSON.parse(await readFile(await file.path(), "utf8")))).toContain(username);
  });

  await test.step("changing the password takes the current one", async () => {
    await page.getByLabel("Current password").fill("not the password");
    await page.getByLabel("New password").fill(newPassword);
    await button(page, "Change password").click();
    await expect(page.getByRole("alert")).toContainText("The current password is wrong.");
    await page.getByLabel("Current password").fill(password);
    await button(page, "Change password").click();
    await expect(page.getByText("Your password is changed.")).toBeVisible();
  });

  await test.step("the language follows the account to a new device", async () => {
    await page.getByText("简体中文").click();
    await button(page, "退出登录").click();
    await expect(button(page, "登录")).toBeVisible();
    expect(await mailLanguage()).toBe("ZH");
    await page.evaluate(() => localStorage.clear());
    await page.reload();
    await signIn(page, username, newPassword);
    await button(page, "退出登录").click();
  });

  await test.step("a language chosen on the way in goes to the account", async () => {
    await button(page, "English").click();
    await expect(button(page, "Sign in")).toBeVisible();
    await expectAccessible(page);
    await signIn(page, username, newPassword);
    await expect.poll(mailLanguage).toBe("EN");
  });
});

test("the app can be installed to a home screen", async ({ page, context, library }) => {
  await page.goto(library.server.url);
  const chromium = await context.newCDPSession(page);
  const { url, errors, data = "" } = await chromium.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const { installabilityErrors } = await chromium.send("Page.getInstallabilityErrors");
  // Every test's browser is a private window.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

  const icons: { src: string; sizes: string; purpose?: string }[] = JSON.parse(data).icons;
  expect(icons.map(({ purpose }) => purpose)).toContain("maskable");
  const forApple = await page.locator("link[rel=apple-touch-icon]").getAttribute("href");
  for (const { src, sizes } of [...icons, { src: String(forApple), sizes: "180x180" }]) {
    const measured = await page.evaluate(async (src) => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      return `${image.width}x${image.height}`;
    }, new URL(src, url).href);
    expect(measured).toBe(sizes);
  }
});
