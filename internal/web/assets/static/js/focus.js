// Keeps the focus on something that can be seen, while the table changes under it.
import { all, byId } from "./dom.js";

/** @param {Element} element */
const shown = (element) => element.getClientRects().length > 0 && getComputedStyle(element).visibility === "visible";

const openSheets = () => all(".popup:popover-open");

export function closeSheets() {
  for (const sheet of openSheets().reverse()) sheet.togglePopover(false);
}

/** Scrolls to the focus, for someone who is using the keys. */
export function revealFocus() {
  all(":focus-visible")[0]?.scrollIntoView({ block: "nearest" });
}

/** Scrolls to the move, which on a small screen can lie below many cards. */
export function revealMove() {
  document.getElementById("move")?.scrollIntoView({ block: "nearest" });
}

/**
 * Makes a change. Only if that takes away the focused control does the focus move: within an open sheet,
 * or else to the next thing to do.
 * @param {() => void} change
 */
export function keepingFocus(change) {
  const before = document.activeElement;
  const inBanner = byId("pause").contains(before);
  change();
  const after = document.activeElement ?? document.body;
  if (before === document.body || (after !== document.body && shown(after))) return;
  const heirs = [
    ...all(".popup:popover-open > .head button").reverse(),
    byId("skip"),
    ...all(inBanner ? "#pause button" : ".call button"),
    ...all("#move"),
    ...all(".tabs [aria-pressed=true]"),
  ];
  heirs.find(shown)?.focus({ preventScroll: true });
  revealFocus();
}

// A sheet closes when the focus leaves it, so that the focus is never behind one.
document.addEventListener("focusin", ({ target }) => {
  for (const sheet of openSheets().reverse()) {
    if (!sheet.contains(/** @type {Node} */ (target))) sheet.togglePopover(false);
  }
});
