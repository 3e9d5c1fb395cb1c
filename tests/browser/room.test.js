import assert from "node:assert/strict";
import test from "node:test";
import { exported, open, talkFile } from "./support.js";

const phone = { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true };
const lines = Array.from({ length: 80 }, (_, at) => `total += value${at}x`);
const talk = exported(
  "html",
  talkFile({
    format: 3,
    stories: { mine: { format: 1, chapters: [{ title: "Long", files: { "a.py": lines } }] } },
    slides: [
      {
        title: "Go",
        text: "[a **bold** and `coded` link](https://example.org)",
        timer: { minutes: 10, turn: 4 },
      },
      { kata: "poker", input: "Ks Kd 7h 7c Qd", steps: [1, 2], ask: true },
      { story: "mine" },
    ],
  }),
);

test("a timer runs, calls a swap, pauses at a tap, and runs on behind other slides", async (t) => {
  const { page, press, run, moment } = await open(t, talk, phone);
  const face = page.locator(".countdown");
  await run(61.5);
  assert.equal(await face.textContent(), "8:59Turn 1: swap in 2:59");
  await face.tap();
  await run(60);
  assert.equal(await face.textContent(), "8:59Paused");
  assert.deepEqual(await moment(), [1, 1]);
  for (const key of ["p", "End"]) await press(key);
  assert.ok(await face.isHidden());
  await page.clock.fastForward(180_000);
  await press("Home");
  assert.equal(await face.textContent(), "5:59Swap now");
});

test("a screen reader hears the cards and not the answer, and a link is one stop", async (t) => {
  const { page, press } = await open(t, talk, { reducedMotion: "reduce" });
  assert.equal(await page.getByRole("link").count(), 1);
  assert.equal(await page.getByRole("link", { name: "a bold and coded link" }).count(), 1);
  for (const key of ["ArrowRight", "ArrowRight"]) await press(key);
  const words = await page.locator("[aria-live]").textContent();
  assert.match(words, /What does .* have\?.*king of spades.*queen of diamonds/s);
  assert.doesNotMatch(words, /two pair/i);
});

test("an upright phone gets the tall picture, which a finger scrolls and does not turn", async (t) => {
  const { page, moment } = await open(t, talk, { ...phone, hash: "#99" });
  const before = await moment();
  const figure = await page.locator("figure").boundingBox();
  assert.ok(figure.width === 360 && figure.height > 640);
  const finger = await page.context().newCDPSession(page);
  for (const [type, y] of [
    ["touchStart", 400],
    ["touchMove", 300],
    ["touchMove", 200],
    ["touchEnd"],
  ]) {
    await finger.send("Input.dispatchTouchEvent", { type, touchPoints: y ? [{ x: 200, y }] : [] });
  }
  for (
    let tries = 0;
    (await page.locator("main").evaluate((main) => main.scrollTop)) === 0;
    ++tries
  ) {
    assert.ok(tries < 1000, "The picture has not moved");
  }
  assert.deepEqual(await moment(), before);
  await page.setViewportSize({ width: 640, height: 360 });
  await page.locator("body:not(.upright)").waitFor();
  const turned = await page.locator("figure").boundingBox();
  assert.ok(Math.abs(turned.width / turned.height - 16 / 9) < 0.01);
});
