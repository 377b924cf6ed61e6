// The story log, and its newest part as repeated over the table on a phone.
import { all, announce, byId, on } from "./dom.js";
import { shock } from "./motion.js";

/** The most entries that are repeated over the table. */
const LATEST = 12;

let last = Number(byId("entries").dataset.last);
let afresh = false;

export const lastEntry = () => last;

/** The next entries replace those over the table, which the person has now acted on. */
export function startAfresh() {
  afresh = true;
}

/** @param {string} html */
function parse(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return all(".entry", template.content);
}

/** @param {HTMLElement} entry */
function repeat(entry) {
  const list = byId("latest-entries");
  if (afresh) list.replaceChildren();
  afresh = false;
  list.append(entry.cloneNode(true));
  if (list.children.length > LATEST) list.firstElementChild?.remove();
  showNewest();
}

export function showNewest() {
  byId("latest").scrollTop = byId("latest").scrollHeight;
}

export function scrollToEnd() {
  byId("scroll").scrollTop = byId("scroll").scrollHeight;
}

function readingBack() {
  const scroll = byId("scroll");
  return scroll.scrollHeight - scroll.scrollTop - scroll.clientHeight > 80;
}

/** The story stays at its end when a banner, or a turn of the screen, changes the room that it has. */
function followResizes() {
  let reading = false;
  byId("scroll").addEventListener("scroll", () => (reading = readingBack()));
  new ResizeObserver(() => reading || scrollToEnd()).observe(byId("scroll"));
}

/**
 * Takes delivery of entries, which may not be shown at once.
 * @param {string} html
 */
export function receiveEntries(html) {
  const entries = parse(html);
  last = Math.max(last, ...entries.map((entry) => Number(entry.dataset.n)));
  return entries;
}

/** @param {HTMLElement} entry */
export function showEntry(entry) {
  // An entry that was struck comes again, in place of every copy of it.
  if (Number(entry.dataset.n) <= Number(all(".entry", byId("entries")).at(-1)?.dataset.n)) {
    for (const old of all(`.entry[data-n="${entry.dataset.n}"]`)) old.replaceWith(entry.cloneNode(true));
    byId("announcer").replaceChildren();
    return;
  }
  const reading = readingBack();
  byId("entries").append(entry);
  repeat(entry);
  announce(entry.textContent ?? "");
  if (entry.matches(".shock")) shock(entry);
  if (!reading) scrollToEnd();
}

export function enableJournal() {
  all(".entry", byId("entries")).slice(-3).forEach(repeat);
  scrollToEnd();
  document.fonts.ready.then(scrollToEnd);
  followResizes();
  on("click", "#earlier", async (button) => {
    const [first] = all(".entry", byId("entries"));
    const response = await fetch(`${location.pathname}/log?before=${first.dataset.n}`);
    const entries = response.ok ? parse(await response.text()) : [];
    if (first !== byId("entries").firstElementChild) return;
    first.before(...entries);
    first.scrollIntoView();
    button.hidden = entries[0]?.dataset.n === "1";
  });
}
