// The server fills in a sheet only while the page wants it, so this says which sheets those are.
import { all } from "./dom.js";
import { draftedSheets } from "./drafts.js";

/** The sheets that are open, and those that hold a draft, which lasts for as long as its form is offered. */
export const wantedSheets = () =>
  [...new Set([...all("[data-lazy]:popover-open").map((sheet) => sheet.id), ...draftedSheets()])].sort();

/**
 * Whether an update was painted before the server knew that this sheet is open. The next one fills it in.
 * @param {Node} old
 * @param {Node} next
 */
export const wouldEmpty = (old, next) =>
  next instanceof Element &&
  next.hasAttribute("aria-busy") &&
  old instanceof Element &&
  old.id === next.id &&
  old.matches(":popover-open");

/**
 * @param {() => void} report tells the server what is wanted
 * @param {() => void} catchUp shows what the page has held back, behind which a game's sheet would have to wait
 */
export function enableOpening(report, catchUp) {
  /** @param {Event} event */
  function toggled({ target }) {
    if (!(target instanceof Element && target.matches("[data-lazy]"))) return;
    if (target.matches("main :popover-open")) catchUp();
    report();
  }
  // The event does not bubble.
  document.addEventListener("toggle", toggled, true);
}
