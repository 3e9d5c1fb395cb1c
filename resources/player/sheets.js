/** @import { Projector } from "./drawing.js" */
/** @import { Playback } from "./playback.js" */
import { find, make } from "./elements.js";

/**
 * @param {string} title
 * @param {Node[]} content
 */
function openSheet(title, ...content) {
  const sheet = find(document, "dialog");
  find(sheet, "h2").textContent = title;
  find(sheet, "div").replaceChildren(...content);
  if (!sheet.open) sheet.showModal();
  return sheet;
}

/**
 * A picture for each slide, or for each step of a lone slide.
 * @param {Projector} projector
 * @param {Playback} playback
 */
export function showOverview(projector, playback) {
  const { slides, steps, texts, size } = projector.film;
  const stride = Math.ceil(steps.length / 500);
  const entries =
    slides.length > 1
      ? slides.map(({ title, cover }, slide) => {
          const first = steps.findIndex((step) => step.slide === slide);
          return { title: `${slide + 1}. ${title}`, cover, first };
        })
      : steps
          .map((step, at) => ({
            title: `${step.number}. ${texts[step.caption]}`,
            cover: at,
            first: at,
          }))
          .filter(({ first }) => first % stride === 0);

  const cards = entries.map(({ title, cover, first }) => {
    const canvas = make("canvas", { width: 1, height: 1 });
    canvas.style.aspectRatio = size.join("/");
    const sight = new IntersectionObserver(([{ isIntersecting }]) => {
      if (isIntersecting) projector.draw(canvas, steps[cover].frames.at(-1) ?? 0);
    });
    sight.observe(canvas);
    const pick = () => {
      find(document, "dialog").close();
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
  openSheet("Overview", grid);
  cards[entries.filter(({ first }) => first <= playback.index).length - 1].focus();
}

/** @param {string[]} listings Each begins with a line that names it. */
export function showCode(listings) {
  const parts = listings.map((listing) => {
    const end = listing.indexOf("\n");
    const code = make("pre", { textContent: listing.slice(end + 1), tabIndex: 0 });
    const copy = make("button", { textContent: "Copy" });
    copy.onclick = async () => {
      // Where the clipboard is refused, the selection is left for the reader to copy.
      getSelection()?.selectAllChildren(code);
      await navigator.clipboard?.writeText(code.textContent ?? "");
      copy.textContent = navigator.clipboard ? "Copied" : "Selected";
    };
    const name = make("h3", { textContent: listing.slice(0, end) });
    return make("section", {}, make("header", {}, name, copy), code);
  });
  if (parts.length > 0) openSheet("Code", ...parts);
}

/** @param {string[]} credits */
export function showHelp(credits) {
  const keys = find(document, "template", "help").content.cloneNode(true);
  openSheet("Keys", keys, ...credits.map((credit) => make("p", { textContent: credit })));
}
