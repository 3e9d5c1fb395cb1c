/** @import { Projector } from "./drawing.js" */
/** @import { Playback } from "./playback.js" */
import { find, make } from "./elements.js";
import { nameOf } from "./film.js";

/**
 * @param {Document} page The room's or the console's.
 * @param {string} title
 * @param {Node[]} content
 */
function openSheet(page, title, ...content) {
  const sheet = find(page, "dialog");
  find(sheet, "h2").textContent = title;
  find(sheet, "div").replaceChildren(...content);
  if (!sheet.open) sheet.showModal();
  sheet.scrollTop = 0;
}

/**
 * Whether the room may see a step yet. Whatever follows an open question might answer it.
 * @param {Projector} projector
 * @param {Playback} playback
 * @returns {(index: number) => boolean}
 */
function revealedIn({ film: { steps, slides } }, { step, seen }) {
  const open = steps.findIndex(
    ({ waits, slide }, at) => waits && slide >= step.slide && !seen.has(at + 1),
  );
  return (at) => {
    const before = steps[at - 1];
    const isItem = slides[steps[at].slide].isText && before?.slide === steps[at].slide;
    return seen.has(at) || (!isItem && !before?.waits && (open < 0 || at <= open));
  };
}

/**
 * A picture for each slide, or for each step of a lone slide. Only the console has them all.
 * @param {Document} page
 * @param {Projector} projector
 * @param {Playback} playback
 */
export function showOverview(page, projector, playback) {
  const { slides, steps, texts, size } = projector.film;
  const isRevealed = page === document ? revealedIn(projector, playback) : () => true;
  const stride = Math.ceil(steps.length / 500);
  const entries =
    slides.length > 1
      ? slides.map(({ title, cover }, slide) => {
          const first = steps.findIndex((step) => step.slide === slide);
          return {
            title: `${slide + 1}. ${title}`,
            cover: isRevealed(cover) ? cover : first,
            first,
          };
        })
      : steps
          .map((step, at) => ({
            title: `${nameOf(step)}. ${isRevealed(at) ? texts[step.caption] : ""}`,
            cover: at,
            first: at,
          }))
          .filter(({ first }) => first % stride === 0);

  const cards = entries.map(({ title, cover, first }) => {
    const canvas = make("canvas", { width: 1, height: 1 });
    canvas.style.aspectRatio = size.join("/");
    const sight = new (page.defaultView ?? window).IntersectionObserver(([{ isIntersecting }]) => {
      if (isIntersecting) projector.draw(canvas, steps[cover]);
    });
    if (isRevealed(cover)) sight.observe(canvas);
    else canvas.className = "veiled";
    const pick = () => {
      find(page, "dialog").close();
      playback.seek(first);
    };
    return make("button", { onclick: pick }, canvas, make("span", { textContent: title }));
  });
  const grid = make("nav", {}, ...cards);
  grid.onkeydown = (event) => {
    const row = cards.filter((card) => card.offsetTop === cards[0].offsetTop).length;
    const way = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -row, ArrowDown: row }[event.key];
    if (way) cards[cards.findIndex((card) => card === event.target) + way]?.focus();
  };
  openSheet(page, "Overview", grid);
  cards[entries.filter(({ first }) => first <= playback.index).length - 1].focus();
}

/**
 * @param {Document} page
 * @param {string[]} listings Each begins with a line that names it.
 */
export function showCode(page, listings) {
  const clipboard = page.defaultView?.navigator.clipboard;
  const parts = listings.map((listing) => {
    const end = listing.indexOf("\n");
    const code = make("pre", { textContent: listing.slice(end + 1), tabIndex: 0 });
    const copy = make("button", { textContent: "Copy" });
    copy.onclick = async () => {
      // Where the clipboard is refused, the selection is left for the reader to copy.
      page.getSelection()?.selectAllChildren(code);
      await clipboard?.writeText(code.textContent ?? "");
      copy.textContent = clipboard ? "Copied" : "Selected";
    };
    const name = make("h3", { textContent: listing.slice(0, end) });
    return make("section", {}, make("header", {}, name, copy), code);
  });
  if (parts.length > 0) openSheet(page, "Code", ...parts);
}

/**
 * @param {Document} page
 * @param {string[]} credits
 */
export function showHelp(page, credits) {
  const keys = find(document, "template", "help").content.cloneNode(true);
  openSheet(page, "Keys", keys, ...credits.map((credit) => make("p", { textContent: credit })));
}
