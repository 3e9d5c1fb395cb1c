/** @import { Step, View } from "./film.js" */
/** @import { Commands } from "./input.js" */
import { Console } from "./console.js";
import { Projector } from "./drawing.js";
import { find, make } from "./elements.js";
import { nameOf, unpackFilm } from "./film.js";
import { listenForClicks, listenForKeys, listenForTouches } from "./input.js";
import { Playback } from "./playback.js";
import { showCode, showHelp, showOverview } from "./sheets.js";
import { Timers } from "./timer.js";

const heldUpright = matchMedia("(max-aspect-ratio: 4/5)");

/**
 * @param {Step} step
 * @returns {View}
 */
function viewOf(step) {
  return (heldUpright.matches && step.upright) || step;
}

/**
 * @param {HTMLElement} element
 * @param {number[]} box In the picture's pixels.
 * @param {View} view
 */
function putOver(element, box, view) {
  const [left, top, width, height] = box.map((at, side) => `${(100 * at) / view.size[side % 2]}%`);
  Object.assign(element.style, { left, top, width, height });
}

/**
 * @param {Projector} projector
 * @param {Playback} playback
 * @param {Timers} timers
 * @returns {(page: Document) => Commands} Sheets open in that page.
 */
function commandsFor(projector, playback, timers) {
  const { film } = projector;
  const speeds = find(document, "select");
  /** @param {number} by */
  const changeSpeed = (by) => {
    speeds.selectedIndex = Math.max(0, Math.min(speeds.selectedIndex + by, speeds.length - 1));
    playback.speed = parseFloat(speeds.value);
  };
  speeds.onchange = () => changeSpeed(0);
  // After a choice by mouse or touch, the keys go on stepping.
  speeds.onpointerdown = () =>
    speeds.addEventListener("change", () => speeds.blur(), { once: true });
  /** The room comes back to the step that it left. @param {() => void} move */
  const unlessBlank = (move) => () => (playback.isBlank ? playback.toggleBlank() : move());
  /** @type {(page: Document) => Commands} */
  const commandsIn = (page) => ({
    forward: unlessBlank(() => playback.forward()),
    back: unlessBlank(() => playback.back()),
    play: unlessBlank(() =>
      timers.run && !playback.playing ? timers.togglePause() : playback.toggle(),
    ),
    reset: () => timers.reset(),
    first: () => playback.seek(0),
    last: () => playback.seek(Infinity),
    faster: () => changeSpeed(1),
    slower: () => changeSpeed(-1),
    blank: () => playback.toggleBlank(),
    overview: () => showOverview(page, projector, playback),
    code: () =>
      showCode(
        page,
        playback.step.code.map((text) => film.texts[text]),
      ),
    help: () => showHelp(page, film.credits),
    fill: () => page.documentElement.requestFullscreen?.(),
    full: () => (page.fullscreenElement ? page.exitFullscreen() : commandsIn(page).fill()),
    notes: () => desk.open(),
  });
  const desk = new Console(projector, playback, commandsIn);
  return commandsIn;
}

/**
 * Everything round the picture.
 * @param {Projector} projector
 * @param {Playback} playback
 */
function showWords({ film }, { step, index, playing, isBlank }) {
  const last = film.steps[film.steps.length - 1].number;
  const scrubber = find(document, "input");
  scrubber.valueAsNumber = index;
  scrubber.setAttribute("aria-valuetext", `${nameOf(step)} of ${last}`);
  find(document, "span", "place").textContent = `${nameOf(step)} / ${last}`;
  for (const [name, words] of Object.entries({
    caption: film.texts[step.caption],
    picture: film.texts[step.picture],
  })) {
    // A screen reader would say the same words again.
    const paragraph = find(document, "p", name);
    if (paragraph.textContent !== words) paragraph.textContent = words;
  }
  document.body.classList.toggle("blanked", isBlank);

  find(document, "button", "play").setAttribute("aria-pressed", String(playing));
  find(document, "button", "code").disabled = step.code.length === 0;
  const view = viewOf(step);
  const links = view.links.map(({ address, box }, at) => {
    const link = make("a", { href: address, title: address, target: "_blank", rel: "noreferrer" });
    // A link has a piece for each of its lines and styles, and only the first is a stop.
    const end = view.links.findIndex((other, next) => next > at && other.address !== address);
    const pieces = view.links.slice(at, end < 0 ? undefined : end);
    if (view.links[at - 1]?.address === address)
      Object.assign(link, { tabIndex: -1, ariaHidden: "true" });
    else link.setAttribute("aria-label", pieces.map(({ words }) => words).join(""));
    putOver(link, box, view);
    return link;
  });
  find(document, "div", "links").replaceChildren(...links);
}

/**
 * Over the picture's own, which stands still.
 * @param {Timers} timers
 * @param {Playback} playback
 */
function showTimer({ reading }, { step }) {
  const face = find(document, "button", "countdown");
  const view = viewOf(step);
  face.hidden = !reading || !view.timer;
  if (!reading || !view.timer) return;
  putOver(face, view.timer, view);
  face.classList.toggle("calls", reading.calls);
  face.classList.toggle("flat", view.timer[2] > 3.6 * view.timer[3]);
  find(face, "b").textContent = reading.time;
  find(face, "span").textContent = reading.remark;
}

/** @param {Playback} playback */
function followAddress(playback) {
  const go = () => {
    const wanted = parseInt(location.hash.slice(1));
    const named = playback.steps.findIndex((step) => `#${nameOf(step)}` === location.hash);
    const near = playback.steps.findIndex(({ number }) => !(number < wanted));
    playback.seek([named, near, Infinity].find((index) => index >= 0) ?? 0);
  };
  go();
  addEventListener("hashchange", go);
  // Browsers limit how often the address may change.
  let timer = 0;
  playback.addEventListener("changed", () => {
    clearTimeout(timer);
    timer = setTimeout(() => history.replaceState(null, "", `#${nameOf(playback.step)}`), 150);
  });
}

async function start() {
  const film = await unpackFilm(find(document, "script", "film").text);
  const projector = await Projector.of(film);
  const playback = new Playback(film.steps);
  const timers = new Timers(film, playback);
  const commands = commandsFor(projector, playback, timers)(document);
  const canvas = find(document, "canvas");
  const main = find(document, "main");
  let drawn = -1;
  const draw = () => {
    const step = film.steps[playback.shown];
    const view = viewOf(step);
    document.body.style.setProperty("--shape", String(view.size[0] / view.size[1]));
    document.body.classList.toggle("upright", view !== step);
    projector.draw(canvas, view, playback.share);
    canvas.dataset.moment = `${nameOf(step)} ${playback.share}`;
    // A story's next chapter, a question, its answer or another slide is read from its top.
    const before = film.steps[drawn];
    if (
      before &&
      (before.slide !== step.slide ||
        viewOf(before).size[1] !== view.size[1] ||
        before.waits !== step.waits)
    )
      main.scrollTop = 0;
    drawn = playback.shown;
  };
  const tick = () => showTimer(timers, playback);
  playback.addEventListener("changed", tick);
  setInterval(tick, 200);
  find(document, "button", "countdown").onclick = () => timers.togglePause();
  heldUpright.addEventListener("change", () => [draw(), showWords(projector, playback)]);
  playback.addEventListener("moved", draw);
  playback.addEventListener("changed", () => showWords(projector, playback));
  new ResizeObserver(draw).observe(canvas);
  visualViewport?.addEventListener("resize", draw);

  listenForClicks(document.querySelectorAll("footer button"), commands);
  find(document, "button", "notes").hidden = !film.hasNotes;
  find(document, "button", "full").hidden = !document.fullscreenEnabled;
  const scrubber = find(document, "input");
  scrubber.max = String(film.steps.length - 1);
  scrubber.oninput = () => playback.seek(scrubber.valueAsNumber);
  listenForKeys(window, commands);
  listenForTouches(main, commands);
  followAddress(playback);
  document.body.classList.remove("loading");
}

start().catch((error) => {
  find(document, "p", "caption").textContent =
    `This browser cannot play the page. It needs one from 2023 or later. (${error})`;
});
