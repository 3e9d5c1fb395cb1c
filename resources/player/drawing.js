/** @import { Film, Mark, View } from "./film.js" */

import { placeIn } from "./film.js";

/** @param {string} source */
async function loadImage(source) {
  const image = new Image();
  image.src = source;
  await image.decode();
  return image;
}

/**
 * @param {string[]} sources
 * @returns {Promise<HTMLImageElement | HTMLCanvasElement>}
 */
async function loadMasked(sources) {
  const [picture, mask] = await Promise.all(sources.map(loadImage));
  if (!mask) return picture;
  const canvas = Object.assign(document.createElement("canvas"), {
    width: picture.width,
    height: picture.height,
  });
  const context = contextOf(canvas);
  context.drawImage(picture, 0, 0);
  context.globalCompositeOperation = "destination-in";
  context.drawImage(mask, 0, 0);
  return canvas;
}

/** @param {HTMLCanvasElement} canvas */
function contextOf(canvas) {
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

/** Draws a film's frames, at any size. */
export class Projector {
  /**
   * @param {Film} film
   * @param {(HTMLImageElement | HTMLCanvasElement)[]} images
   */
  constructor(film, images) {
    this.film = film;
    this.images = images;
    /** @type {Path2D[]} */
    this.paths = [];
    /** @type {Path2D[]} */
    this.runs = [];
  }

  /** @param {Film} film */
  static async of(film) {
    return new Projector(film, await Promise.all(film.images.map(loadMasked)));
  }

  /**
   * Gives the canvas a pixel for each of the screen's.
   * @param {HTMLCanvasElement} canvas
   * @param {View} recorded
   * @param {number} share How far its motion has come.
   */
  draw(canvas, recorded, share = 1) {
    const view = canvas.ownerDocument.defaultView ?? window;
    const density = view.devicePixelRatio * (view.visualViewport?.scale ?? 1);
    const [width, height] = recorded.size;
    const widest = 4096; // Phones refuse a larger canvas.
    const zoom = Math.min(canvas.clientWidth * density, widest) / width;
    canvas.width = Math.max(1, Math.round(width * zoom));
    canvas.height = Math.max(1, Math.round(height * zoom));

    const context = contextOf(canvas);
    const scale = canvas.width / width / this.film.unit;
    const stretches = this.film.frames[recorded.frames[placeIn(recorded, share)]];
    let [x, y] = [0, 0];
    for (let at = 0; at < stretches.length; at += 2) {
      for (let index = 0; index < stretches[at + 1]; ++index) {
        const [mark, right, down] = this.film.strokes[stretches[at] + index];
        x += right;
        y += down;
        context.setTransform(scale, 0, 0, scale, x * scale, y * scale);
        this.drawMark(context, this.film.marks[mark]);
      }
    }
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Mark} mark
   */
  drawMark(context, mark) {
    switch (mark[0]) {
      case "opacity":
        context.globalAlpha = mark[1];
        break;
      case "fill":
        context.fillStyle = mark[2];
        context.fill(this.path(mark[1]), mark[3]);
        break;
      case "stroke":
        [, , context.strokeStyle, context.lineWidth, context.lineCap, context.lineJoin] = mark;
        context.setLineDash(mark[6]);
        context.stroke(this.path(mark[1]));
        break;
      case "glyphs":
        context.transform(...mark[3], 0, 0);
        context.fillStyle = mark[2];
        context.fill(this.run(mark[1]));
        break;
      case "emoji":
        context.transform(...mark[4], 0, 0);
        context.font = `${mark[2]}px sans-serif`;
        context.fillText(mark[1], 0, 0, mark[3]);
        break;
      case "image":
        context.transform(...mark[3], 0, 0);
        context.imageSmoothingEnabled = mark[2];
        context.imageSmoothingQuality = "high";
        context.drawImage(this.images[mark[1]], 0, 0, 1, 1);
        break;
    }
  }

  /** @param {number} index */
  path(index) {
    const shape = this.film.paths[index];
    if (typeof shape === "string") return (this.paths[index] ??= new Path2D(shape));
    const box = new Path2D();
    box.roundRect(0, 0, ...shape);
    return box;
  }

  /** @param {number} index */
  run(index) {
    if (!this.runs[index]) {
      const [size, ...glyphs] = this.film.runs[index];
      const scale = size / 1000;
      const run = new Path2D();
      let x = 0;
      for (let at = 0; at < glyphs.length; at += 3) {
        x += glyphs[at + 1];
        const place = { a: scale, d: scale, e: x * scale, f: glyphs[at + 2] * scale };
        run.addPath(this.path(glyphs[at]), place);
      }
      this.runs[index] = run;
    }
    return this.runs[index];
  }
}
