/** @import { Step } from "./film.js" */

import { placeIn } from "./film.js";

/** The place in a film. It says "moved" at every frame, and "changed" when anything else does. */
export class Playback extends EventTarget {
  /** @param {Step[]} steps */
  constructor(steps) {
    super();
    this.steps = steps;
    /** Where it will come to rest. On the way back, the step on show is the next one. */
    this.index = 0;
    this.shown = 0;
    /** How long the step on show has run. */
    this.seconds = Infinity;
    this.playing = false;
    this.isBlank = false;
    /** The steps that the room has been shown. */
    this.seen = new Set([0]);
    this.speed = 1;
    this.calm = matchMedia("(prefers-reduced-motion: reduce)");
    /** @type {number | undefined} */
    this.lastTick = undefined;
  }

  get step() {
    return this.steps[this.index];
  }

  /** How far the motion of the step on show has come, in whole frames. */
  get share() {
    const step = this.steps[this.shown];
    const share = this.calm.matches || this.seconds >= step.motion ? 1 : this.seconds / step.motion;
    return (placeIn(step, share) + 1) / step.frames.length;
  }

  /** @param {number} index */
  seek(index) {
    const within = Math.max(0, Math.min(index, this.steps.length - 1));
    this.start(within, within, Infinity, false);
  }

  /** A press that comes in mid-motion completes that motion at once, so none is dropped. */
  forward() {
    const next = this.index + 1;
    if (next === this.steps.length) this.seek(next);
    else this.start(next, next, this.shown === next ? this.seconds : 0, false);
  }

  back() {
    const sofar = this.shown === this.index ? this.seconds : Infinity;
    if (this.index === 0 || this.calm.matches) this.seek(this.index - 1);
    else this.start(this.index - 1, this.index, Math.min(sofar, this.step.motion), false);
  }

  toggle() {
    if (this.playing) this.start(this.index, this.index, this.seconds, false);
    else if (this.index === this.steps.length - 1) this.start(0, 0, 0, true);
    else this.start(this.index + 1, this.index + 1, 0, true);
  }

  /** Playing stops, so that the room comes back to the step that it left. */
  toggleBlank() {
    this.isBlank = !this.isBlank;
    this.seek(this.index);
  }

  /** How long the step stays when played. The end of a slide is held, so that it can be read. */
  get stay() {
    const { slide, seconds, motion } = this.step;
    return this.steps[this.index + 1]?.slide === slide ? seconds : Math.max(seconds, motion + 2);
  }

  /**
   * @param {number} index
   * @param {number} shown
   * @param {number} seconds
   * @param {boolean} playing
   */
  start(index, shown, seconds, playing) {
    Object.assign(this, { index, shown, seconds, playing });
    if (!this.isBlank) this.seen.add(index);
    this.dispatchEvent(new Event("changed"));
    this.dispatchEvent(new Event("moved"));
    if (this.lastTick === undefined) {
      this.lastTick = performance.now();
      requestAnimationFrame(() => this.tick());
    }
  }

  tick() {
    const now = performance.now();
    // A tab that was hidden goes on from where it was.
    this.advance(Math.min((now - (this.lastTick ?? now)) / 1000, 0.25) * this.speed);
    const moves = this.playing || this.shown !== this.index || this.seconds < this.step.motion;
    this.lastTick = moves ? now : undefined;
    if (moves) requestAnimationFrame(() => this.tick());
  }

  /** @param {number} seconds */
  advance(seconds) {
    const before = this.share;
    if (this.shown !== this.index) {
      // Going back has nothing new to show, so it takes a second at most.
      this.seconds -= seconds * Math.max(1, this.steps[this.shown].motion);
      if (this.seconds <= 0) this.seek(this.index);
    } else {
      this.seconds += seconds;
    }
    const stops = () => this.step.waits || this.index === this.steps.length - 1;
    while (this.playing && this.seconds >= (stops() ? this.step.motion : this.stay)) {
      if (stops()) this.seek(this.index);
      else this.start(this.index + 1, this.index + 1, this.seconds - this.stay, true);
    }
    if (this.share !== before) this.dispatchEvent(new Event("moved"));
  }
}
