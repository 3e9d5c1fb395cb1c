/** @typedef {Record<string, () => void>} Commands By the class of the button that gives each. */

/** @type {Record<string, string>} */
const commandOfKey = {
  arrowright: "forward",
  arrowdown: "forward",
  pagedown: "forward",
  " ": "forward",
  arrowleft: "back",
  arrowup: "back",
  pageup: "back",
  backspace: "back",
  home: "first",
  end: "last",
  p: "play",
  "]": "faster",
  "[": "slower",
  t: "reset",
  o: "overview",
  c: "code",
  n: "notes",
  f: "full",
  f5: "fill", // A clicker's start button, which must not load the page again.
  b: "blank",
  ".": "blank",
  "?": "help",
};

/**
 * @param {Window} view
 * @param {Commands} commands
 */
export function listenForKeys(view, commands) {
  view.addEventListener("keydown", (event) => {
    const target = /** @type {Element} */ (event.target);
    const command = commandOfKey[event.key.toLowerCase()];
    const isOthers =
      event.metaKey ||
      event.ctrlKey !== event.altKey || // Both together are AltGr.
      (event.altKey && event.key.startsWith("Arrow")) ||
      view.document.querySelector("dialog[open]") ||
      (event.key === " " && target.matches("button, select")) ||
      (["ArrowUp", "ArrowDown"].includes(event.key) && target.matches("select"));
    if (command && !isOthers) {
      event.preventDefault();
      if (!event.repeat || command === "forward" || command === "back") commands[command]();
    }
  });
}

/**
 * @param {Iterable<Element>} buttons
 * @param {Commands} commands
 */
export function listenForClicks(buttons, commands) {
  for (const button of buttons) {
    button.addEventListener("click", commands[button.className]);
    // A click leaves the focus alone, so that Space goes on stepping.
    button.addEventListener("mousedown", (event) => event.preventDefault());
  }
}

/**
 * A swipe turns the page, and a tap or a click goes on, or back at the left edge. Zoomed in, a
 * finger only moves the view.
 * @param {HTMLElement} surface
 * @param {Commands} commands
 */
export function listenForTouches(surface, commands) {
  /** @type {PointerEvent | undefined} */
  let down;
  const isZoomed = () => (visualViewport?.scale ?? 1) > 1.02;
  visualViewport?.addEventListener("resize", () => surface.classList.toggle("zoomed", isZoomed()));
  surface.onpointerdown = (event) => {
    const isOnLink = /** @type {Element} */ (event.target).closest("a, button");
    const isSelecting = getSelection()?.isCollapsed === false;
    down = event.isPrimary && event.button === 0 && !isOnLink && !isSelecting ? event : undefined;
  };
  surface.onpointerup = (event) => {
    if (!down || isZoomed() || getSelection()?.isCollapsed === false) return;
    const [right, lower] = [event.clientX - down.clientX, event.clientY - down.clientY];
    if (Math.abs(right) > Math.max(40, Math.abs(lower))) {
      commands[right < 0 ? "forward" : "back"]();
    } else if (Math.hypot(right, lower) < 12) {
      commands[event.clientX < surface.clientWidth / 4 ? "back" : "forward"]();
    }
    down = undefined;
  };
}
