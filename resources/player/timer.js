/** @import { Film, Timer } from "./film.js" */
/** @import { Playback } from "./playback.js" */

/** @param {number} seconds */
export function clockText(seconds) {
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  return parts
    .slice(seconds < 3600 ? 1 : 0)
    .map((part, at) => String(part).padStart(at > 0 ? 2 : 1, "0"))
    .join(":");
}

/**
 * The same sums and words as in the program, whose are in core/kata/Timer.h.
 * @param {Timer} timer
 * @param {number} elapsed In whole seconds.
 * @param {boolean} isPaused
 */
function readingOf(timer, elapsed, isPaused) {
  const whole = Math.max(1, Math.round(timer.minutes * 60));
  const turn = Math.max(1, Math.round((timer.turn || timer.minutes) * 60));
  const left = Math.max(0, whole - elapsed);
  const number = Math.floor(elapsed / turn) + 1;
  const swaps = number > 1 && elapsed % turn < Math.min(10, Math.floor(turn / 2));
  const untilSwap = number * turn - elapsed;
  let remark = timer.turn ? "The last turn" : "";
  if (left === 0) remark = "Time is up";
  else if (isPaused) remark = "Paused";
  else if (swaps) remark = "Swap now";
  else if (untilSwap < left) remark = `Turn ${number}: swap in ${clockText(untilSwap)}`;
  return { time: clockText(left), remark, calls: left === 0 || swaps };
}

/** The slides' timers. Each starts when its slide is first shown, and then runs on. */
export class Timers {
  /**
   * @param {Film} film
   * @param {Playback} playback
   */
  constructor(film, playback) {
    this.film = film;
    this.playback = playback;
    /** @type {{began: number, paused?: number}[]} By slide. */
    this.runs = [];
  }

  /** That of the slide on show, if it has a timer. */
  get run() {
    const { slide } = this.playback.step;
    return this.film.slides[slide].timer && (this.runs[slide] ??= { began: Date.now() });
  }

  get reading() {
    const { run } = this;
    const { timer } = this.film.slides[this.playback.step.slide];
    if (!run || !timer) return undefined;
    const elapsed = Math.floor(((run.paused ?? Date.now()) - run.began) / 1000);
    return readingOf(timer, Math.max(0, elapsed), run.paused !== undefined);
  }

  togglePause() {
    const { run } = this;
    if (!run) return;
    run.began += Date.now() - (run.paused ?? Date.now());
    run.paused = run.paused === undefined ? Date.now() : undefined;
  }

  reset() {
    const { run } = this;
    if (!run) return;
    run.began = Date.now();
    run.paused &&= run.began;
  }
}
