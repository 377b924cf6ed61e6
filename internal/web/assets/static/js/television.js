// Nobody can tap or scroll a television, so it turns its own pages, at the pace of reading.
import { byId } from "./dom.js";

export const onTelevision = document.body.matches(".spectating") && matchMedia("(min-width: 1100px)").matches;

const scroll = byId("scroll");

/** @param {number} size of the words, where 1 can be read from across a room */
export const setSize = (size) => scroll.style.setProperty("--fit", `${size}`);

/**
 * Sets the words smaller, by steps, if one passage and its dice are more than a page.
 * @param {() => number} height
 */
export function fit(height) {
  for (const size of [1, 0.9, 0.8, 0.7, 0.6]) {
    setSize(size);
    if (height() <= scroll.clientHeight) return;
  }
}

/** In milliseconds: a letter at 220 words a minute, and the least for a page. */
const [LETTER, PAGE] = [50, 3000];

let [since, timer] = [0, 0];

export function notePage() {
  since = performance.now();
}

/**
 * Turns the page once it has been up for long enough.
 * @param {number} letters on the page
 * @param {() => void} turn
 */
export function turnLater(letters, turn) {
  timer = setTimeout(turn, since + Math.max(PAGE, letters * LETTER) - performance.now());
}

export const holdPage = () => clearTimeout(timer);
