/** @import { Commands } from "./input.js" */
import { Console } from "./console.js";
import { Projector } from "./drawing.js";
import { find, make } from "./elements.js";
import { unpackFilm } from "./film.js";
import { listenForClicks, listenForKeys, listenForTouches } from "./input.js";
import { Playback } from "./playback.js";
import { showCode, showHelp, showOverview } from "./sheets.js";

/**
 * @param {Projector} projector
 * @param {Playback} playback
 * @returns {(page: Document) => Commands} Sheets open in that page.
 */
function commandsFor(projector, playback) {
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
    play: unlessBlank(() => playback.toggle()),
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
  scrubber.setAttribute("aria-valuetext", `${step.number} of ${last}`);
  find(document, "span", "place").textContent = `${step.number} / ${last}`;
  find(document, "p", "caption").textContent = film.texts[step.caption];
  document.body.classList.toggle("blanked", isBlank);
  document.body.classList.toggle("text", film.slides[step.slide].isText);
  find(document, "button", "play").setAttribute("aria-pressed", String(playing));
  find(document, "button", "code").disabled = step.code.length === 0;
  const links = step.links.map(({ address, words, box }) => {
    const link = make("a", { href: address, title: address, target: "_blank", rel: "noreferrer" });
    link.setAttribute("aria-label", words);
    const [left, top, width, height] = box.map(
      (at, side) => `${(100 * at) / film.size[side % 2]}%`,
    );
    Object.assign(link.style, { left, top, width, height });
    return link;
  });
  find(document, "div", "links").replaceChildren(...links);
}

/** @param {Playback} playback */
function followAddress(playback) {
  const go = () => {
    const wanted = parseInt(location.hash.slice(1));
    playback.seek(Number.isNaN(wanted) ? 0 : wanted - playback.steps[0].number);
  };
  go();
  addEventListener("hashchange", go);
  // Browsers limit how often the address may change.
  let timer = 0;
  playback.addEventListener("changed", () => {
    clearTimeout(timer);
    timer = setTimeout(() => history.replaceState(null, "", `#${playback.step.number}`), 150);
  });
}

async function start() {
  const film = await unpackFilm(find(document, "script", "film").text);
  const projector = await Projector.of(film);
  const playback = new Playback(film.steps);
  const commands = commandsFor(projector, playback)(document);
  const canvas = find(document, "canvas");
  document.body.style.setProperty("--shape", String(film.size[0] / film.size[1]));

  const draw = () => {
    projector.draw(canvas, playback.frame);
    const { number, frames } = film.steps[playback.shown];
    canvas.dataset.moment = `${number} ${(playback.place + 1) / frames.length}`;
  };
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
  listenForTouches(find(document, "main"), commands);
  followAddress(playback);
  document.body.classList.remove("loading");
}

start().catch((error) => {
  find(document, "p", "caption").textContent =
    `This browser cannot play the page. It needs one from 2023 or later. (${error})`;
});
