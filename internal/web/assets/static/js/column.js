// Keeps the newest words in sight, and leaves alone someone who has scrolled back.
import { all, byId, on } from "./dom.js";
import { fit, onTelevision } from "./television.js";

export const PASSAGE = ".gm, .story:not(.deed), .shock";

const scroll = byId("scroll");
const list = byId("entries");
const [notice] = all("button", byId("latest"));

/** @type {HTMLElement | undefined} The first item of the page that is being read. */
let first;
/** How much of that page has been scrolled past at the reader's tap. */
let passed = 0;
/** True while a page that may be longer than the column is read from its top. */
let fromTop = false;
let back = false;
/** Where the script last left the column. A scroll to anywhere else is the reader's. */
let left = 0;

/** The most that the page can be sure of while the choices show too. */
export const room = () => (onTelevision ? scroll.clientHeight : innerHeight * (innerHeight < 700 ? 0.36 : 0.42));

/** Whoever runs the game wrote most of the story, and needs its room for forms. */
export const runsGame = () => "gm" in byId("state").dataset;
const share = () => (runsGame() ? innerHeight * 0.22 : room());

/** The most that it can have while they do not. */
export const readingRoom = () =>
  onTelevision ? room() : innerHeight * 0.82 - byId("scene").getBoundingClientRect().top - 84;

const end = () => list.offsetTop + list.offsetHeight;

function top() {
  while (first?.nextElementSibling && !first.offsetParent)
    first = /** @type {HTMLElement} */ (first.nextElementSibling);
  return first?.offsetParent ? first.offsetTop - 8 : end();
}

/** @param {Element} item one that has just been placed */
export const opensPage = (item) => first === undefined || first === item.nextElementSibling;
/** The column's padding below its last item. */
const FOOT = 16;

/** @param {HTMLElement} [reach] the last item that counts, if it is not the last */
export const pageHeight = (reach) =>
  (reach?.offsetParent ? reach.offsetTop + reach.offsetHeight + FOOT : end()) - top();

/** The height that the column asks for: the page and the newest passage if they fit, and else that passage's last line. */
function wanted() {
  let passage = /** @type {HTMLElement | null} */ (list.lastElementChild);
  while (passage && !passage.matches(PASSAGE)) passage = /** @type {HTMLElement} */ (passage.previousElementSibling);
  const since = passage ? end() - passage.offsetTop + 8 : 0;
  const lastLine = passage ? since - passage.offsetHeight + 24 : 0;
  const whole = Math.min(Math.max(pageHeight(), since), fromTop ? innerHeight : share());
  return lastLine < innerHeight * (runsGame() ? 0.35 : 0.55) ? Math.max(whole, lastLine) : whole;
}

/** So many items make a sheaf, and so many more stay loose after it. */
const SHEAF = 12;
/** WebKit can resize a sheaf as it comes into sight, so it gets none. It is the one engine that lacks this property. */
const binds = CSS.supports("overflow-anchor", "auto");

/** Binds the oldest loose items together. The browser passes over a sheaf that is out of sight, so a long story stays quick. */
function bind() {
  const items = all(":scope > *", list);
  const loose = items.slice(items.findLastIndex((item) => item.matches(".sheaf")) + 1);
  const old = loose.slice(0, SHEAF);
  const inUse = old.some((item) => item === first || item.contains(document.activeElement));
  if (!binds || back || inUse || loose.length < 2 * SHEAF) return;
  const sheaf = Object.assign(document.createElement("li"), { className: "sheaf" });
  old[0].before(sheaf);
  sheaf.appendChild(document.createElement("ol")).append(...old);
  sheaf.style.containIntrinsicHeight = `${sheaf.getBoundingClientRect().height}px`;
  sheaf.style.contentVisibility = "auto";
  bind();
}

/** @param {HTMLElement} [item] where a new page begins, if that is known yet */
export function beginPage(item) {
  [first, passed] = [item, 0];
}

/** @param {boolean} [waiting] whether the reader has yet to tap, if that has changed */
export function makeRoom(waiting = fromTop) {
  fromTop = waiting;
  if (onTelevision) fit(pageHeight);
  scroll.style.flexBasis = `${wanted()}px`; // A custom property would be inherited, and restyle the whole story.
}

function follow() {
  makeRoom();
  keepPlace();
}

export function keepPlace() {
  if (back) return;
  scroll.scrollTop = fromTop ? top() + passed : scroll.scrollHeight;
  left = scroll.scrollTop;
}

/** Says that words have come, which someone who has scrolled back cannot see. */
export function noteNewWords() {
  notice.hidden = !back;
}

/** Has the column follow the story again, from its next change. */
export function rejoin() {
  back = false;
  notice.hidden = true;
}

function comeBack() {
  rejoin();
  follow();
}

const below = () => scroll.scrollHeight - scroll.scrollTop - scroll.clientHeight;

/** Brings up the next lines of a page that is longer than the column, and says whether there were any. */
export function scrollOn() {
  if (below() < 12) return false;
  if (!back) passed = scroll.scrollTop - top() + scroll.clientHeight - 48;
  comeBack();
  return true;
}

scroll.addEventListener("scroll", () => {
  if (Math.abs(scroll.scrollTop - left) < 2) return;
  left = scroll.scrollTop;
  back = below() > 24 && !(fromTop && left >= top());
  if (!back && fromTop) passed = Math.max(0, left - top());
  if (!back) notice.hidden = true;
});
notice.addEventListener("click", comeBack);
on("pointerdown", "#dock, #reading", bind); // Nothing else is happening while the finger is down.
// A banner, the choices, a font or a turn of the screen can each change the room that the words have.
let observed = "";
const resizes = new ResizeObserver(() => {
  const size = [scroll.clientWidth, scroll.clientHeight, list.offsetHeight].join();
  if (size === observed) return;
  observed = size;
  // An observer must not resize what it observes, and a scroll can, by bringing a sheaf into sight.
  resizes.disconnect();
  keepPlace();
  requestAnimationFrame(() => {
    follow();
    observe();
  });
});
const observe = () => [scroll, list].forEach((element) => resizes.observe(element));
observe();
