// Gives the story a page at a time, at the reader's tap. The server sends it all at once, so whatever would give away
// the unread is held back until the reader has caught up.
import {
  beginPage,
  keepPlace,
  makeRoom,
  noteNewWords,
  opensPage,
  pageHeight,
  PASSAGE,
  readingRoom,
  rejoin,
  room,
  runsGame,
  scrollOn,
} from "./column.js";
import { all, announce, byId, on } from "./dom.js";
import { keepingFocus } from "./focus.js";
import { amend, closeLedger, earlier, hideNewestPlate, numberOf, parse, place } from "./journal.js";
import { idOf } from "./message.js";
import { PICTURE, showPicture } from "./picture.js";
import { holdPage, notePage, onTelevision, setSize, turnLater } from "./television.js";

/** This device keeps where the reader's page begins, and where it ends. */
const [READ, SEEN] = [`read ${location.pathname}`, `seen ${location.pathname}`];
const { classList } = document.body;
/** Nobody can tap a shared screen, so it never waits for that. */
const waits = !classList.contains("spectating");

/** @type {HTMLElement[]} */
let unread = [];
/** @type {Map<string, string>} by id */
const held = new Map();
let last = Number(byId("entries").dataset.last);
/** The last entry that has been shown, and the last before this page. */
let [shown, turned] = [0, 0];
/** The picture as the server last sent it, to go back to after those of the unread. */
let scene = byId("scene").outerHTML;
let away = false;
/** True from the reader's move to the next entry, since a secret move has none of its own. */
let moved = false;
/** Whether the page has a passage, and whether it is too long to share the screen with the choices. */
let [told, long] = [false, false];
/** The letters of the page's passages. */
let letters = 0;
let paused = "paused" in byId("state").dataset;
/** @type {(regions: string[], news?: string) => void} */
let showRegions;

/** Whether the page came with entries that this device had not shown. */
export const hasNews = Number(localStorage[SEEN] ?? 0) < last;
export const lastEntry = () => last;
export const behind = () => unread.length > 0 || long;
/** The number of the first entry that has not been shown, if there is one. */
export const firstUnread = () => unread[0]?.dataset.n;

/** @param {HTMLElement} entry */
const isPassage = (entry) => entry.matches(PASSAGE);

/** @param {HTMLElement} [reach] the last item that counts */
const overflows = (reach) => waits && !runsGame() && pageHeight(reach) > room();

function turnPage() {
  beginPage();
  told = long = false;
  [turned, letters] = [shown, 0];
  notePage();
}

/**
 * Adds an entry to the page, unless that is full.
 * @param {HTMLElement} entry
 * @param {boolean} anyway
 */
function add(entry, anyway) {
  const { picture, alt = "" } = entry.dataset;
  const mayWait = told && !anyway && (isPassage(entry) || entry.matches(".heading"));
  if (mayWait && picture) return false;
  const item = place(entry);
  if (picture) hideNewestPlate();
  if (opensPage(item)) beginPage(item);
  // The last passage shares the screen with the choices, and any other only with "Read on".
  const more = unread.some((other) => other !== entry && isPassage(other));
  if (mayWait && pageHeight() > (more ? readingRoom() : room())) {
    item.remove();
    return false;
  }
  if (picture) showPicture(picture, alt);
  if (picture) classList.add("moved-on");
  told ||= isPassage(entry);
  if (isPassage(entry)) letters += (entry.textContent ?? "").length;
  announce(entry.textContent ?? "");
  noteNewWords();
  return true;
}

/** @param {boolean} anyway shows all that there is */
function fill(anyway) {
  const from = shown;
  if (onTelevision) setSize(1);
  closeLedger();
  let reach;
  while (unread.length && add(unread[0], anyway)) {
    if (isPassage(unread[0])) reach = /** @type {HTMLElement} */ (byId("entries").lastElementChild);
    shown = numberOf(unread.shift());
  }
  if (reach) long = !anyway && overflows(reach);
  // A scene's heading belongs with its first words.
  const tail = /** @type {HTMLElement | null} */ (byId("entries").lastElementChild);
  if (unread.length && shown > from + 1 && tail?.matches(".heading")) {
    unread.unshift(byId("entries").removeChild(tail));
    shown = numberOf(tail) - 1;
  }
}

/** The story is measured before the rest changes, so that the page is laid out only twice. */
function settle() {
  makeRoom(behind());
  keepingFocus(() => {
    classList.toggle("behind-story", behind());
    classList.toggle("paused", paused);
    byId("skip").hidden = !behind();
    if (behind()) return showRegions([], held.get("state"));
    if (classList.contains("moved-on")) held.set("scene", scene);
    classList.remove("reloaded", "moved-on");
    showRegions([...held.values()]);
    held.clear();
  });
  keepPlace();
  holdPage();
  if (onTelevision && unread.length && !paused) turnLater(letters, nextPage);
  if (!document.hidden) Object.assign(localStorage, { [READ]: behind() ? turned : shown, [SEEN]: shown });
}

/**
 * Shows the page that was being read, just as far as it went, though there may now be room for more or less.
 * @param {number} seen
 */
function reopen(seen) {
  closeLedger();
  while (unread.length && numberOf(unread[0]) <= seen && add(unread[0], true)) shown = numberOf(unread.shift());
  long = overflows();
}

/** The reader has made a move, and so has read all that there is. */
export function noteMove() {
  moved = true;
  rejoin();
}

/** Shows everything at once. */
export function catchUp() {
  long = false;
  fill(true);
  rejoin();
  settle();
}

const readOn = () => scrollOn() || nextPage();

function nextPage() {
  long = false;
  if (unread.length) turnPage();
  fill(false);
  rejoin();
  settle();
}

/**
 * The table's own sheets and banners tell nothing of the story, so they never wait for it.
 * @param {string} html
 */
const urgent = (html) => /^<div id="(sheets|menu|pause)"/.test(html) && !html.includes(" data-telling");

const TALK = ".talk, .note, .whisper";

/** @param {HTMLElement} entry */
const isMove = (entry) => numberOf(entry) > last && !entry.matches(`${TALK}, .table, [data-automated]`);

/** @param {import("./message.js").News} news */
export function receive({ regions, entries }) {
  const arrived = parse(entries);
  // Whoever moves has read on, and a television keeps up with the table.
  if (onTelevision && behind() && arrived.some(isMove)) catchUp();
  const [wasBehind, wasPaused] = [behind(), paused];
  for (const html of regions) {
    if (idOf(html) === "state") paused = html.includes(" data-paused");
    if (idOf(html) === "scene") scene = html;
    if (urgent(html)) held.delete(idOf(html));
    else held.set(idOf(html), html);
  }
  if (regions.some(urgent))
    keepingFocus(() => showRegions(regions.filter(urgent), wasBehind ? held.get("state") : undefined));
  for (const entry of arrived) {
    const n = numberOf(entry);
    if (n <= last) {
      unread = unread.map((other) => (numberOf(other) === n ? entry : other));
      if (!unread.includes(entry)) amend(entry);
    } else if (wasBehind && entry.matches(TALK)) add(entry, true);
    else {
      // What a person does begins a page, and what Vigil answers goes on with it.
      if (!behind() && (moved || !("automated" in entry.dataset)) && !(document.hidden && !away)) turnPage();
      entry.classList.toggle("unread", away && document.hidden);
      away = moved = false;
      unread.push(entry);
    }
    last = Math.max(last, n);
  }
  // A countdown is running for everyone, so it cannot wait for one reader.
  if (!paused && !wasPaused && held.get("dock")?.includes('role="timer"')) return catchUp();
  if (!wasBehind) fill(!waits && !onTelevision);
  if (!unread.length) shown = last;
  settle();
}

/**
 * Lays out the entries that came with the page, as far as this device had read.
 * @param {typeof showRegions} show
 */
export async function enableReading(show) {
  showRegions = show;
  const entries = all(".entry", byId("entries"));
  const read = waits ? Math.min(last, Number(localStorage[READ] ?? last)) : last;
  while (numberOf(entries[0]) > Math.max(1, read)) {
    const more = await earlier(numberOf(entries[0]));
    if (!more.length) break;
    entries.unshift(...more);
  }
  byId("entries").replaceChildren();
  byId("earlier").hidden = !(numberOf(entries[0]) > 1);
  unread = entries.filter((entry) => numberOf(entry) > read);
  for (const entry of entries.slice(0, entries.length - unread.length)) {
    const item = place(entry);
    if (isPassage(entry) && !unread.length) beginPage(item);
  }
  shown = turned = read;
  hideNewestPlate();
  await document.fonts.ready;
  unread[0]?.classList.add("unread");
  const seen = Number(localStorage[SEEN] ?? 0);
  if (seen > read && unread.length) reopen(seen);
  else if (!paused) fill(false);
  // The page came as the table is now, and must not show that yet.
  if (behind()) {
    classList.add("reloaded", "moved-on");
    const plate = /** @type {HTMLImageElement | undefined} */ (all(".plate img").pop());
    if (plate) Object.assign(all(PICTURE)[0], { src: plate.src, alt: plate.alt });
  }
  classList.add("ready");
  settle();
  on("click", "#read-on", readOn);
  on("click", "#skip", catchUp);
  document.addEventListener("visibilitychange", () => (document.hidden ? markAway() : settle()));
}

/** Whatever comes while the page is out of sight is marked as new. */
function markAway() {
  all(".unread").forEach((entry) => entry.classList.remove("unread"));
  away = true;
}
