import assert from "node:assert/strict";
import test from "node:test";
import { consoleOf, exported, open, talkFile } from "./support.js";

const wheel = { kata: "poker", input: "As 2d 3c 4h 5s", ask: true };
const talk = exported(
  "html",
  talkFile({
    slides: [
      {
        title: "List",
        text: "- [one](https://example.org)\n- two\n  ```\n  secret()\n  ```",
        reveal: true,
      },
      { kata: "snail", input: "count 30", steps: [500, 500] },
      wheel,
      { title: "It was a straight" },
    ],
  }),
  "--notes",
);
const phone = {
  viewport: { width: 360, height: 740 },
  isMobile: true,
  hasTouch: true,
  reducedMotion: "reduce",
};
const veiled = (page) =>
  page.locator("nav canvas").evaluateAll((all) => all.map((one) => one.className === "veiled"));

test("the overview shows nothing past an open question", async (t) => {
  const player = await open(t, talk);
  await player.press("o");
  assert.deepEqual(await veiled(player.page), [false, false, false, true]);
  await player.press("Escape");
  await player.press("p");
  await player.run(15);
  await player.press("p");
  await player.run(15);
  await player.press("o");
  assert.deepEqual(await veiled(player.page), [false, false, false, false]);

  const lone = await open(t, exported("html", talkFile({ slides: [wheel] })));
  await lone.press("o");
  assert.doesNotMatch(await lone.page.locator("nav").textContent(), /straight/i);
  assert.equal((await veiled(lone.page)).at(-1), true);
});

test("a list's code comes with its item", async (t) => {
  const { page, press } = await open(t, talk, { hash: "#2" });
  assert.ok(await page.getByLabel("Code").isDisabled());
  await press("ArrowRight");
  await press("c");
  assert.match(await page.locator("pre").textContent(), /secret/);
});

test("playing holds a slide of one short step, and stops behind a blank screen", async (t) => {
  const player = await open(t, talk, { hash: "#3" });
  await player.press("p");
  await player.run(1.5);
  await player.press("b");
  await player.run(30);
  assert.deepEqual(await player.moment(), [4, 1]);
});

test("the console keeps its sheets, and says when the screen is blank", async (t) => {
  const player = await open(t, talk);
  const desk = await consoleOf(player);
  await desk.keyboard.press("o");
  assert.deepEqual(await veiled(desk), [false, false, false, false]);
  assert.equal(await player.page.locator("dialog[open]").count(), 0);
  await desk.keyboard.press("Escape");

  await desk.getByRole("button", { name: "Blank" }).click();
  assert.ok(await desk.getByText("The screen is blank").isVisible());
  assert.ok(await player.page.locator("figure").isHidden());
  await desk.getByRole("button", { name: "Next" }).click();
  assert.deepEqual(await player.moment(), [1, 1]);
  await desk.getByRole("button", { name: "Back" }).click();
  await desk.keyboard.press("Space");
  await player.run(4);
  assert.deepEqual(await player.moment(), [2, 1]);
});

test("the console comes back at the first key after the show is reloaded", async (t) => {
  const player = await open(t, talk, { reducedMotion: "reduce" });
  const first = await consoleOf(player);
  await first.keyboard.press("ArrowRight");
  await player.run(1);
  await Promise.all([first.waitForEvent("close"), player.page.reload()]);
  await player.page.locator("canvas[data-moment]").waitFor();
  const second = await consoleOf(player, "ArrowRight");
  await second.keyboard.press("ArrowRight");
  assert.deepEqual(await player.moment(), [4, 1]);
});

test("a phone takes taps on the caption and near a link, and can leave the full screen", async (t) => {
  const player = await open(t, talk, { ...phone, hash: "#2" });
  const link = await player.page.getByRole("link").boundingBox();
  const near = [link.x + link.width / 2, link.y + link.height / 2 + 20];
  assert.equal(
    await player.page.evaluate((at) => document.elementFromPoint(...at).tagName, near),
    "A",
  );

  for (const key of ["ArrowRight", "ArrowRight"]) await player.press(key);
  await player.page.touchscreen.tap(250, 80);
  assert.deepEqual(await player.moment(), [5, 1]);
  await player.page.getByLabel("Full screen").tap();
  await player.page.locator(":fullscreen").waitFor();
  await player.page.getByLabel("Full screen").tap();
  await player.page.locator(":fullscreen").waitFor({ state: "detached" });
});

test("dragging a zoomed slide moves the view, and does not turn the page", async (t) => {
  const player = await open(t, talk, phone);
  const finger = await player.page.context().newCDPSession(player.page);
  await finger.send("Emulation.setPageScaleFactor", { pageScaleFactor: 3 });
  await player.page.locator("main.zoomed").waitFor();
  for (const [type, x] of [
    ["touchStart", 110],
    ["touchMove", 70],
    ["touchMove", 20],
    ["touchEnd"],
  ]) {
    await finger.send("Input.dispatchTouchEvent", { type, touchPoints: x ? [{ x, y: 100 }] : [] });
  }
  for (
    let tries = 0;
    (await player.page.evaluate(() => visualViewport.offsetLeft)) === 0;
    ++tries
  ) {
    assert.ok(tries < 1000, "The view has not moved");
  }
  assert.deepEqual(await player.moment(), [1, 1]);
});
