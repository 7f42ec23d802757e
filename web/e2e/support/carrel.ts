import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

const binary = fileURLToPath(new URL("../../../bin/carrel", import.meta.url));

/** Without the developer's own settings, which could point a test at their real database. */
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith("CARREL_")));

/** Runs a command to its end, and returns what it printed. */
export async function run(...args: string[]): Promise<string> {
  const { stdout } = await promisify(execFile)(binary, args, { env });
  return stdout.trim();
}

export type Server = Awaited<ReturnType<typeof start>>;

/** Starts `carrel serve` or `carrel demo` on a free port, and waits until it is ready. */
export async function start(...args: string[]) {
  const child = spawn(binary, [...args, "--listen", "127.0.0.1:0"], { env });
  const ended = once(child, "close");
  const lines: string[] = [];
  const output = createInterface(child.stdout).on("line", (line) => lines.push(line));
  let log = "";
  child.stderr.on("data", (chunk) => {
    log += chunk;
  });

  /** Waits until `count` lines have matched, and returns their groups. */
  async function printed(pattern: RegExp, count = 1): Promise<string[][]> {
    for (;;) {
      const matches = lines.map((line) => line.match(pattern)).filter((match) => match !== null);
      if (matches.length >= count) return matches.map((match) => match.slice(1));
      const alive = await Promise.race([once(output, "line").then(() => true), ended.then(() => false)]);
      if (!alive) throw new Error(`carrel ended without printing ${pattern}:\n${log}`);
    }
  }

  async function stop() {
    child.kill("SIGTERM");
    await ended;
  }

  const url = String(await printed(/^Carrel is at (\S+)/));
  return { url, printed, stop };
}
