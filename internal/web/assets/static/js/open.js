// The server fills in a sheet only while the page wants it, so this says which sheets those are.
import { laidOut, outsideStory } from "./dom.js";
import { draftedSheets } from "./drafts.js";

/** The sheets that are open, and those that hold a draft, which lasts for as long as its form is offered. */
export const wantedSheets = () =>
  [
    ...new Set([
      ...outsideStory("[data-lazy]")
        .filter(laidOut)
        .map((sheet) => sheet.id),
      ...draftedSheets(),
    ]),
  ].sort();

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
  laidOut(old);

/** @param {() => void} report tells the server what is wanted */
export function enableOpening(report) {
  // The event does not bubble.
  document.addEventListener("toggle", report, true);
  addEventListener("resize", report);
}
