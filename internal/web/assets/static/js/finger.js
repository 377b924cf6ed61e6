// Presses the buttons that carry the game on as the finger lifts. The browser's own click comes later, after it has
// played the part of a mouse and moved the focus to a button that is about to go.
import { byId } from "./dom.js";

const QUICK = "#read-on, #moves button:not([popovertarget])";
/** A tap moves no more than so many pixels, and lasts no more than so many milliseconds. */
const [SLOP, HELD] = [8, 400];
/** A touch this soon after a scroll is there to stop it. */
const GLIDE = 150;

/** @type {{x: number, y: number, at: number} | undefined} */
let down;
let scrolled = -Infinity;

/** @param {Touch} touch */
const strayed = ({ clientX, clientY }) => !down || Math.hypot(clientX - down.x, clientY - down.y) > SLOP;

const passive = { passive: true, capture: true };
byId("dock").addEventListener("scroll", ({ timeStamp }) => (scrolled = timeStamp), passive);
document.addEventListener(
  "touchstart",
  ({ touches, timeStamp: at }) => {
    const still = touches.length === 1 && at - scrolled > GLIDE;
    down = still ? { x: touches[0].clientX, y: touches[0].clientY, at } : undefined;
  },
  passive,
);
document.addEventListener("touchmove", ({ touches }) => strayed(touches[0]) && (down = undefined), passive);

// Any other touch is left to the browser, as is one that must take the focus from a field.
document.addEventListener("touchend", (event) => {
  const button = event.target instanceof Element ? event.target.closest(QUICK) : null;
  const tapped = down && event.timeStamp - down.at < HELD && !strayed(event.changedTouches[0]);
  const focused = /** @type {HTMLElement} */ (document.activeElement);
  if (!(button instanceof HTMLElement) || !tapped || !event.cancelable || focused.matches("input, textarea")) return;
  event.preventDefault();
  focused.blur(); // A finger has no use for the focus, and keeping it in sight slows the answer.
  button.click();
});
