// Keeps the focus, and whatever asks for an answer, in sight while the table changes.
import { all, byId, laidOut, outsideStory } from "./dom.js";

/** @param {Element} element */
const shown = (element) => laidOut(element) && getComputedStyle(element).visibility === "visible";

/** @param {Element | null | undefined} element */
const reveal = (element) => element?.scrollIntoView({ block: "nearest" });

/** What has the focus, if the person is using the keys. */
const ringed = () =>
  document.activeElement?.matches("main :focus-visible, .banner :focus-visible") ? document.activeElement : undefined;

const openSheets = () => outsideStory(".popup:popover-open").reverse();

export function closeSheets() {
  for (const sheet of openSheets()) sheet.togglePopover(false);
}

/**
 * Where the focus goes when its control has gone: within an open sheet, or else to the next thing to do.
 * @param {boolean} fromBanner
 */
const heir = (fromBanner) =>
  [
    ...outsideStory(".popup:popover-open > .head button").reverse(),
    byId("read-on"),
    ...all(fromBanner ? "button" : ".call button", byId("pause")),
    byId("move"),
    ...all("button", byId("pause")),
  ].find(shown);

/** True while the focus has lost its control, and nothing has been there to take it. */
let stranded = false;

/**
 * Makes a change. The focus moves only if that takes its control away, and stays on the screen if it was
 * there.
 * @param {() => void} change
 */
export function keepingFocus(change) {
  const before = document.activeElement;
  const fromBanner = byId("pause").contains(before);
  const box = ringed()?.getBoundingClientRect();
  change();
  const after = document.activeElement ?? document.body;
  const lost = (stranded || before !== document.body) && (after === document.body || !shown(after));
  if (lost) heir(fromBanner)?.focus({ preventScroll: true });
  stranded = lost && document.activeElement === after;
  if (lost || (box && box.bottom > 0 && box.top < innerHeight)) reveal(ringed());
}

// A sheet closes when the focus leaves it, so that the focus is never behind one.
document.addEventListener("focusin", ({ target }) => {
  for (const sheet of openSheets()) {
    if (!sheet.contains(/** @type {Node} */ (target))) sheet.togglePopover(false);
  }
});
