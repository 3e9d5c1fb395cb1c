/** @import { Projector } from "./drawing.js" */
/** @import { Commands } from "./input.js" */
/** @import { Playback } from "./playback.js" */
import { find } from "./elements.js";
import { listenForClicks, listenForKeys } from "./input.js";
import { clockText } from "./timer.js";

/**
 * The presenter's window. It is empty and this page fills it, since a browser may not let two
 * pages from a disk speak to each other. So a reload of this page must close it. The tab's
 * name outlives that, and holds the timer's start.
 */
export class Console {
  /**
   * @param {Projector} projector
   * @param {Playback} playback
   * @param {(page: Document) => Commands} commandsIn
   */
  constructor(projector, playback, commandsIn) {
    this.projector = projector;
    this.playback = playback;
    this.commandsIn = commandsIn;
    /** @type {Window | null} */
    this.desk = null;
    this.began = Number(/^katascope (\d+)$/.exec(window.name)?.[1] ?? 0);
    // A browser opens a window only at a key or a click.
    for (const gesture of ["keydown", "click"]) {
      addEventListener(gesture, () => this.began && !this.desk && this.open());
    }
  }

  open() {
    if (this.desk) return this.desk.focus();
    if (!this.projector.film.hasNotes) return;
    this.desk = window.open("", "", "popup,width=1100,height=720");
    this.restartTimer(this.desk ? this.began || Date.now() : 0);
    if (this.desk) this.fill(this.desk);
  }

  /** @param {number} began */
  restartTimer(began) {
    this.began = began;
    window.name = began ? `katascope ${began}` : "";
  }

  /** @param {Window} desk */
  fill(desk) {
    const page = desk.document;
    page.title = `Console: ${document.title}`;
    page.head.append(find(document, "style").cloneNode(true));
    const sheet = /** @type {HTMLDialogElement} */ (find(document, "dialog").cloneNode(true));
    sheet.open = false;
    page.body.append(find(document, "template", "console").content.cloneNode(true), sheet);
    page.body.className = "console";
    const [now, next] = page.querySelectorAll("canvas");
    now.style.aspectRatio = next.style.aspectRatio = this.projector.film.size.join("/");

    const showFrame = () =>
      this.projector.draw(now, this.playback.steps[this.playback.shown], this.playback.share);
    const showStep = () => this.showStep(page, next);
    const closed = new AbortController();
    const { signal } = closed;
    this.playback.addEventListener("moved", showFrame, { signal });
    this.playback.addEventListener("changed", showStep, { signal });
    addEventListener("pagehide", () => [closed.abort(), desk.close()], { signal });
    const forget = () => {
      closed.abort();
      this.desk = null;
      this.restartTimer(0);
    };
    desk.addEventListener("pagehide", forget, { signal });
    // A reload would leave it empty.
    desk.onkeydown = (event) =>
      !((event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "r");
    const timer = find(page, "button", "timer");
    desk.setInterval(
      () => (timer.textContent = clockText(Math.floor((Date.now() - this.began) / 1000))),
      250,
    );
    desk.onresize = () => [showFrame(), showStep()];
    const commands = { ...this.commandsIn(page), timer: () => this.restartTimer(Date.now()) };
    listenForKeys(desk, commands);
    listenForClicks(page.querySelectorAll("body > :not(dialog) button"), commands);
    showFrame();
    showStep();
  }

  /**
   * @param {Document} page
   * @param {HTMLCanvasElement} next
   */
  showStep(page, next) {
    const { steps, slides, texts } = this.projector.film;
    const { step, index, playing, isBlank } = this.playback;
    const coming = steps[index + 1];
    find(page, "h1").textContent = slides[step.slide].title;
    find(page, "output", "place").value = `Slide ${step.slide + 1} of ${slides.length}`;
    find(page, "strong", "unseen").hidden = !isBlank;
    find(page, "button", "blank").textContent = isBlank ? "Show" : "Blank";
    find(page, "button", "play").textContent = playing ? "Pause" : "Play";
    find(page, "button", "code").disabled = step.code.length === 0;
    find(page, "p", "notes").textContent = texts[step.notes];
    find(page, "p", "coming").textContent = coming ? texts[coming.caption] : "The end";
    next.style.visibility = coming ? "" : "hidden";
    if (coming) this.projector.draw(next, coming);
  }
}
