import assert from "node:assert/strict";
import { statSync } from "node:fs";
import test from "node:test";
import { differingSquares, exported, open, talkFile } from "./support.js";

const drawing =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 2"><circle cx="1" cy="1" r="1" fill="red"/></svg>';
const text = talkFile({
  images: { "dot.svg": btoa(drawing) },
  slides: [
    {
      title: "Größe, λ and שלום",
      text: "![A dot](dot.svg)\n\n- *One*, ~~two~~\n- `a != b` and **bold**\n\n| A | B |\n|---|---|\n| 1 | 2 |",
      reveal: true,
    },
  ],
});

for (const [name, source, step, seconds] of [
  ["the diamond's fold", ["diamond", "D", "--theme", "light"], 8, 1.6],
  ["a turn of the snail's two methods", ["snail", "count 4", "--method", "both"], 5, 0.8],
  ["a large grid", ["snail", "spiral 100"], 6401, 0.1],
  ["cards that turn over", ["poker"], 1, 0.5],
  ["a chapter", ["story", "poker"], 23, 1.5],
  ["a list beside an image", [text], 3, 0.15],
]) {
  test(`${name} is as in the PNG, in mid-step and at rest`, async (t) => {
    const player = await open(t, exported("html", ...source, "--steps", `${step - 1}-${step}`));
    const png = (number, fraction) =>
      exported("png", ...source, "--step", `${number}`, "--fraction", `${fraction}`);

    await player.press("ArrowRight");
    await player.run(seconds);
    const [shown, fraction] = await player.moment();
    assert.ok(shown === step && fraction > 0.05 && fraction < 0.95, `${shown} at ${fraction}`);
    assert.equal(differingSquares(await player.picture(), png(step, fraction)), 0);

    await player.run(4);
    assert.deepEqual(await player.moment(), [step, 1]);
    assert.equal(differingSquares(await player.picture(), png(step, 1)), 0);
    assert.ok(differingSquares(await player.picture(), png(step - 1, 1)) > 0);
  });
}

for (const name of ["tour", "diamond", "snail", "poker"]) {
  test(`the ${name} talk is under 1.5 MB, and can be stepped to its end`, async (t) => {
    const path = exported("html", `resources/talks/${name}.kata`);
    assert.ok(statSync(path).size < 1.5e6, `${statSync(path).size} bytes`);
    const player = await open(t, path, {
      viewport: { width: 640, height: 500 },
      reducedMotion: "reduce",
    });
    const last = Number((await player.page.locator("footer .place").textContent()).split("/")[1]);
    for (let step = 2; step <= last; ++step) {
      await player.press("PageDown");
      assert.deepEqual(await player.moment(), [step, 1]);
      assert.notEqual(await player.caption(), "");
    }
  });
}

test("brackets face inwards in words that run from the right", async (t) => {
  const talk = talkFile({ slides: [{ title: "שלום (עולם) [טוב] מאוד" }] });
  const player = await open(t, exported("html", talk));
  assert.equal(differingSquares(await player.picture(), exported("png", talk, "--slide", "1")), 0);
});
