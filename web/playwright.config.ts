import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

function findChromium(): string {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const onPath = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
    folders.map((folder) => join(folder, name)),
  );
  const found = process.env.CHROMIUM || onPath.find((file) => existsSync(file));
  if (!found) throw new Error("Chromium is not on PATH. Install it, or set CHROMIUM to its executable.");
  return found;
}

/** What these test does not depend on the screen, or they choose their own. */
const anySize = ["campus", "demo", "forms", "graphiql", "integrators", "live", "topics", "tour"].map(
  (name) => `**/${name}.spec.ts`,
);

export default defineConfig({
  testDir: "e2e",
  forbidOnly: true,
  workers: 2,
  reporter: "list",
  timeout: 120_000,
  expect: { timeout: 20_000 },
  projects: [
    {
      name: "phone",
      testIgnore: anySize,
      use: { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true },
    },
    { name: "desktop", use: { viewport: { width: 1360, height: 850 } } },
  ],
  use: {
    reducedMotion: "reduce",
    launchOptions: { executablePath: findChromium() },
    // Far from every building in the tests, so that a time shown in the browser's zone is caught.
    timezoneId: "America/Chicago",
    actionTimeout: 20_000,
    screenshot: "only-on-failure",
  },
});
