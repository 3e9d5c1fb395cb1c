import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { PNG } from "pngjs";

const program = resolve(process.env.KATASCOPE ?? "build/test/katascope");
const folder = mkdtempSync(join(tmpdir(), "katascope-browser-"));
const browser = await chromium.launch({
  executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
});
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

let files = 0;

/** Gives the path of the file that `katascope export` makes. */
export function exported(ending, ...words) {
  const path = join(folder, `${++files}.${ending}`);
  execFileSync(program, ["export", ...words, "-o", path], { stdio: "pipe" });
  return path;
}

export function talkFile(talk) {
  const path = join(folder, `${++files}.kata`);
  writeFileSync(path, JSON.stringify({ format: 2, ...talk }));
  return path;
}

/**
 * Opens the file from the disk, offline, on a clock that moves only in `run`. The test fails if the
 * page throws, or asks for anything but itself.
 */
export async function open(test, path, { hash = "", ...device } = {}) {
  const context = await browser.newContext({
    offline: true,
    viewport: { width: 1920, height: 1200 },
    ...device,
  });
  const faults = [];
  context.on("weberror", (fault) => faults.push(fault.error()));
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  context.on(
    "request",
    (request) => request.url().startsWith(pathToFileURL(path).href) || faults.push(request.url()),
  );
  test.after(async () => {
    await context.close();
    if (faults.length > 0) throw new Error(faults.join("\n"));
  });
  const page = await context.newPage();
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(1000);
  await page.goto(pathToFileURL(path).href + hash);
  await page.locator("canvas[data-moment]").waitFor();
  const stage = page.locator("figure canvas");
  return {
    page,
    press: (key) => page.keyboard.press(key),
    run: (seconds) => page.clock.runFor(seconds * 1000),
    caption: () => page.locator(".caption").textContent(),
    /** The step on show, and how far its motion has come. */
    moment: async () => (await stage.getAttribute("data-moment")).split(" ").map(Number),
    picture: async () => {
      const address = await stage.evaluate((canvas) => canvas.toDataURL());
      return PNG.sync.read(Buffer.from(address.split(",")[1], "base64"));
    },
  };
}

/**
 * How many squares of 8 pixels differ plainly in their mean colour. The edges of letters never quite
 * agree between two painters, and this lets those pass, but not a letter that is missing.
 */
export function differingSquares(picture, path) {
  const other = PNG.sync.read(readFileSync(path));
  if (other.width !== picture.width || other.height !== picture.height) return Infinity;
  const sums = new Int32Array(picture.width * picture.height);
  for (let at = 0; at < picture.data.length; ++at) {
    const [x, y] = [(at >> 2) % picture.width, Math.floor((at >> 2) / picture.width)];
    sums[((y >> 3) * (picture.width >> 3) + (x >> 3)) * 4 + (at & 3)] +=
      picture.data[at] - other.data[at];
  }
  return sums.filter((sum) => Math.abs(sum) > 64 * 40).length;
}

export async function consoleOf(player, key = "n") {
  const [desk] = await Promise.all([player.page.waitForEvent("popup"), player.press(key)]);
  return desk;
}
