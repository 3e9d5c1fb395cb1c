/** @import { Projector } from "./drawing.js" */
/** @import { Playback } from "./playback.js" */
import { find } from "./elements.js";

/** @param {number} milliseconds */
function minutesAndSeconds(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/**
 * Opens the presenter's window. It is empty and this page fills it, since a browser may not let
 * two pages from a disk speak to each other.
 * @param {Projector} projector
 * @param {Playback} playback
 * @returns {Window | null} Null if the browser has blocked it.
 */
export function openConsole(projector, playback) {
  const desk = window.open("", "", "popup,width=1100,height=720");
  if (!desk) return null;
  const { steps, slides, texts, size } = projector.film;
  const page = desk.document;
  page.title = `Console: ${document.title}`;
  page.head.append(find(document, "style").cloneNode(true));
  page.body.append(find(document, "template", "console").content.cloneNode(true));
  page.body.className = "console";
  const [now, next] = page.querySelectorAll("canvas");
  now.style.aspectRatio = next.style.aspectRatio = size.join("/");

  const showFrame = () => projector.draw(now, playback.frame);
  const showStep = () => {
    const { step, index } = playback;
    const coming = steps[index + 1];
    find(page, "h1").textContent = slides[step.slide].title;
    find(page, "output", "place").value = `Slide ${step.slide + 1} of ${slides.length}`;
    find(page, "p", "notes").textContent = texts[step.notes];
    find(page, "p", "coming").textContent = coming ? texts[coming.caption] : "The end";
    next.style.visibility = coming ? "" : "hidden";
    if (coming) projector.draw(next, coming.frames.at(-1) ?? 0);
  };
  const closed = new AbortController();
  playback.addEventListener("moved", showFrame, { signal: closed.signal });
  playback.addEventListener("changed", showStep, { signal: closed.signal });
  desk.addEventListener("pagehide", () => closed.abort());
  addEventListener("pagehide", () => desk.close(), { signal: closed.signal });
  desk.onresize = () => [showFrame(), showStep()];
  find(page, "button", "back").onclick = () => playback.back();
  find(page, "button", "forward").onclick = () => playback.forward();

  let began = Date.now();
  const timer = find(page, "button", "timer");
  timer.onclick = () => (began = Date.now());
  desk.setInterval(() => (timer.textContent = minutesAndSeconds(Date.now() - began)), 250);
  showFrame();
  showStep();
  return desk;
}
