import assert from "node:assert/strict";
import test from "node:test";
import { consoleOf, exported, open, talkFile } from "./support.js";

const hostile = "</script><img src=x onerror=document.write(1)> & %1 <!--";
const talk = talkFile({
  title: hostile,
  slides: [
    {
      title: hostile,
      text: "[Web](https://example.org/a?b=1&c=2) [Mail](mailto:a@example.org) [Run](javascript:alert(1)) [Disk](file:///etc/passwd)",
      notes: `Private ${hostile}`,
    },
    { kata: "diamond", input: "B", ask: true },
    { story: "snail", chapters: [1, 2] },
  ],
});
const plain = exported("html", talk);
const diamond = exported("html", "diamond", "C");

test("keys go forward and back through the motion, and no press is dropped", async (t) => {
  const player = await open(t, diamond);
  for (const key of ["ArrowRight", "PageDown", "Space"]) await player.press(key);
  await player.run(4);
  assert.deepEqual(await player.moment(), [3, 1]);
  assert.match(await player.caption(), /^Floor 0 is the middle/);
  assert.match(player.page.url(), /#3$/);

  await player.press("PageUp");
  await player.run(0.4);
  const [step, fraction] = await player.moment();
  assert.ok(step === 3 && fraction < 0.9);
  await player.run(1);
  assert.deepEqual(await player.moment(), [2, 1]);
  await player.press("b");
  await player.press("PageDown");
  assert.deepEqual(await player.moment(), [2, 1]);
  await player.press("End");
  assert.deepEqual(await player.moment(), [6, 1]);
});

test("a link opens a step, and the scrubber and the overview go to others", async (t) => {
  const player = await open(t, plain, { hash: "#4" });
  assert.deepEqual(await player.moment(), [4, 1]);
  await player.page.getByRole("slider").click({ position: { x: 2, y: 22 } });
  assert.deepEqual(await player.moment(), [1, 1]);
  for (const key of ["o", "ArrowRight", "ArrowRight", "Enter"]) await player.press(key);
  assert.deepEqual(await player.moment(), [10, 1]);
  await player.press("f");
  await player.page.locator(":fullscreen").waitFor();
});

test("playing waits at a question, and goes at the chosen speed", async (t) => {
  const player = await open(t, plain, { hash: "#2" });
  await player.press("p");
  await player.run(30);
  assert.deepEqual(await player.moment(), [3, 1]);
  assert.match(await player.caption(), /which letter/);

  const fast = await open(t, diamond);
  for (const key of ["]", "]", "]", "p"]) await fast.press(key);
  await fast.run(4);
  assert.deepEqual(await fast.moment(), [6, 1]);
});

test("the keys go on stepping after a speed is chosen", async (t) => {
  const player = await open(t, exported("html", "diamond", "C"), { reducedMotion: "reduce" });
  const speeds = player.page.getByLabel("Speed");
  await speeds.focus();
  for (const key of ["ArrowDown", "ArrowRight"]) await player.press(key);
  assert.deepEqual([await speeds.inputValue(), await player.moment()], ["2×", [1, 1]]);
});

test("users' text stays text, and only safe links can be followed", async (t) => {
  const { page, caption } = await open(t, plain);
  assert.equal(await page.title(), hostile);
  assert.ok((await caption()).startsWith(hostile));
  assert.deepEqual(
    await page.getByRole("link").evaluateAll((links) => links.map((link) => link.href)),
    ["https://example.org/a?b=1&c=2", "mailto:a@example.org"],
  );
  await page.getByRole("link", { name: "Web" }).click({ trial: true });
});

test("code can be read and copied", async (t) => {
  const { page, press } = await open(t, diamond, {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await press("c");
  await page.getByRole("button", { name: "Copy" }).click();
  await page.getByRole("button", { name: "Copied" }).waitFor();
  assert.match(
    await page.evaluate(() => navigator.clipboard.readText()),
    /^Rows build\(int size\) \{\n {2}\S/,
  );
});

test("notes are in the file only if asked for, and then a second window is the console", async (t) => {
  const unpacked = ({ page }) =>
    page.locator("script.film").evaluate(async ({ text }) => {
      const bytes = Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
      return new Response(
        new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")),
      ).text();
    });
  assert.doesNotMatch(await unpacked(await open(t, plain)), /Private|Answer:/);

  const player = await open(t, exported("html", talk, "--notes"));
  assert.match(await unpacked(player), /Private/);
  const desk = await consoleOf(player);
  assert.equal(await desk.locator("p.notes").textContent(), `Private ${hostile}`);
  await desk.keyboard.press("PageDown");
  await desk.getByRole("button", { name: "Next" }).click();
  await player.run(4);
  assert.deepEqual(await player.moment(), [3, 1]);
  assert.match(await desk.locator("p.notes").textContent(), /^Answer: It is A/);
});

for (const viewport of [
  { width: 360, height: 740 },
  { width: 740, height: 340 },
]) {
  test(`a phone of ${viewport.width} by ${viewport.height} has all of it, sharp, by touch`, async (t) => {
    const device = {
      viewport,
      deviceScaleFactor: 3,
      isMobile: true,
      hasTouch: true,
      reducedMotion: "reduce",
    };
    const player = await open(t, diamond, device);
    for (const part of await player.page
      .locator("main, footer button:visible, footer input")
      .all()) {
      const box = await part.boundingBox();
      assert.ok(box.x >= 0 && box.x + box.width <= viewport.width + 1);
      assert.ok(box.y >= 0 && box.y + box.height <= viewport.height + 1 && box.width >= 32);
    }
    const figure = await player.page.locator("figure").boundingBox();
    assert.ok(Math.abs((await player.picture()).width - 3 * figure.width) < 3);

    const y = figure.y + figure.height / 2;
    await player.page.touchscreen.tap(250, y);
    await player.page.touchscreen.tap(250, y);
    const finger = await player.page.context().newCDPSession(player.page);
    for (const [type, x] of [
      ["touchStart", 120],
      ["touchMove", 200],
      ["touchMove", 280],
      ["touchEnd"],
    ]) {
      await finger.send("Input.dispatchTouchEvent", { type, touchPoints: x ? [{ x, y }] : [] });
    }
    assert.deepEqual(await player.moment(), [1, 1]);
  });
}
