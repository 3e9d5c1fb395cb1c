// What Katascope recorded of its own painting. app/export/html/Film.h writes it.

/**
 * @typedef {[number, number, number, number]} Matrix The linear part of a transform.
 * @typedef {["fill", number, string, CanvasFillRule]
 *   | ["stroke", number, string, number, CanvasLineCap, CanvasLineJoin, number[]]
 *   | ["glyphs", number, string, Matrix]
 *   | ["emoji", string, number, number, Matrix]
 *   | ["image", number, boolean, Matrix]
 *   | ["opacity", number]} Mark Something to draw at the pen, by its index in a table.
 *
 * @typedef {object} View A step as it was recorded at one size.
 * @property {[number, number]} size
 * @property {number[]} frames Its motion. The last is the step at rest.
 * @property {{address: string, words: string, box: number[]}[]} links
 * @property {number[]} [timer] The box of its slide's timer.
 *
 * @typedef {View & StepFacts} Step
 *
 * @typedef {object} StepFacts
 * @property {number} number What its address calls it.
 * @property {number} page From 1, among those of a chapter that takes several.
 * @property {number} slide
 * @property {View} [upright] For a phone that is held upright.
 * @property {number} motion Seconds that the frames take.
 * @property {number} seconds Seconds that the whole step takes when played.
 * @property {boolean} waits It is a question, so playing stops there.
 * @property {number} caption An index into the texts, as are the notes and the code.
 * @property {number} picture What the picture holds, in words.
 * @property {number} notes
 * @property {number[]} code
 *
 * @typedef {{minutes: number, turn: number}} Timer Without turns, `turn` is 0.
 *
 * @typedef {object} Film
 * @property {[number, number]} size
 * @property {number} unit How many of the film's lengths make a pixel.
 * @property {boolean} hasNotes
 * @property {string[]} credits
 * @property {(string | [number, number, number])[]} paths SVG, or a rounded box's sides and radius.
 * @property {number[][]} runs A size, then a path, an x and a y for each glyph, all to an em of 1000.
 * @property {string[][]} images A picture, and perhaps a mask for it.
 * @property {Mark[]} marks
 * @property {[number, number, number][]} strokes A mark, and how the pen moves before it.
 * @property {number[][]} frames The first and the count of each stretch of strokes.
 * @property {string[]} texts
 * @property {{title: string, isText: boolean, cover: number, timer?: Timer}[]} slides
 * @property {Step[]} steps
 */

/**
 * @param {string} base64
 * @returns {Promise<Film>}
 */
export async function unpackFilm(base64) {
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const text = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Response(text).json();
}

/**
 * Which of its frames is due, from 0.
 * @param {View} view
 * @param {number} share How far its motion has come.
 */
export function placeIn({ frames }, share) {
  return Math.max(0, Math.ceil(share * frames.length - 1e-9) - 1);
}

/**
 * What the address calls it, such as 13, or 13-2 for a chapter's second page.
 * @param {Step} step
 */
export function nameOf({ number, page }) {
  return page > 1 ? `${number}-${page}` : String(number);
}
