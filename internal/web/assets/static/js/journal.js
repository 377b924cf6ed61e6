// The story's one column: where each entry goes in it, and how book-keeping is folded.
import { runsGame } from "./column.js";
import { all, byId, fragment } from "./dom.js";

const list = byId("entries");

/** @param {Element | undefined} entry */
export const numberOf = (entry) => Number(entry?.getAttribute("data-n"));

/** @param {string} html */
export const parse = (html) => all(".entry", fragment(html));

/** @param {HTMLElement} entry */
const folds = (entry) => !entry.matches(".private") && entry.matches(".event, .loss:has(.fact)");

/**
 * @param {string} className
 * @param {string} html
 */
function item(className, html) {
  return Object.assign(document.createElement("li"), { className, innerHTML: html });
}

/**
 * Copies some chips. Those that move one number the same way, such as “Food +1” and “Food +2”, become one.
 * @param {HTMLElement[]} chips
 */
function totalled(chips) {
  /** @type {Map<unknown, {copy: Node, total: number}>} */
  const kept = new Map();
  for (const chip of chips) {
    const [, change, by = 0] = /^(.* [+−])(\d+)$/.exec(chip.textContent ?? "") ?? [];
    const sum = kept.get(change) ?? { copy: chip.cloneNode(true), total: 0 };
    sum.total += Number(by);
    if (change) sum.copy.textContent = change + sum.total;
    kept.set(change ?? chip, sum);
  }
  return [...kept.values()].map(({ copy }) => copy);
}

/**
 * Lays a ledger's chips out before its fold.
 * @param {Element} ledger
 */
function summarise(ledger) {
  all(":scope > .fact", ledger).forEach((chip) => chip.remove());
  ledger.prepend(...totalled(all(".entry .fact", ledger)));
  all("summary span", ledger)[0].textContent = all(".dice", ledger)[0] ? "How the dice fell" : "What happened";
}

/** @param {Element | null} item */
const deedOf = (item) => item?.querySelector(".deed > p")?.textContent;

/** @type {Element | undefined} A ledger with no chips, which joins the next one if nobody has seen it yet. */
let bare;

export function closeLedger() {
  bare = undefined;
}

/**
 * Adds an entry to the end of a list, with its picture before it.
 * @param {HTMLElement} entry
 * @param {ParentNode} [to]
 * @returns {HTMLElement} the item that shows it
 */
export function place(entry, to = list) {
  const { picture, alt = "" } = entry.dataset;
  if (picture) {
    const plate = to.appendChild(item("plate", '<img loading="lazy">'));
    Object.assign(all("img", plate)[0], { src: picture, alt });
  }
  if (!("automated" in entry.dataset) && !folds(entry)) closeLedger();
  // A deed's answer comes before its chips, though the rules settled those first.
  const chips = to.lastElementChild?.matches(".deed + .ledger") && entry.matches(".gm") ? to.lastElementChild : null;
  if (deedOf(entry) && deedOf(entry) === deedOf(to.lastElementChild)) entry.classList.add("same");
  if (!folds(entry)) return to.insertBefore(entry, chips);
  if (!to.lastElementChild?.matches(".ledger")) {
    // Whoever runs the game reads its book-keeping, and nobody can tap a shared screen.
    const open = runsGame() || document.body.matches(".spectating") ? "open" : "";
    to.append(item("ledger", `<details ${open}><summary><span></span></summary><ol></ol></details>`));
  }
  const ledger = /** @type {HTMLElement} */ (to.lastElementChild);
  if (bare && bare !== ledger) {
    all("ol", ledger)[0].append(...all(".entry", bare));
    bare.className = "";
    bare.setAttribute("hidden", "");
  }
  all("ol", ledger)[0].append(entry);
  summarise(ledger);
  bare = all(".fact, [open]", ledger)[0] ? undefined : ledger;
  return ledger;
}

/** The newest picture stands over the column, so the column leaves it out. Nor does it show a place twice running. */
export function hideNewestPlate() {
  const plates = all(".plate", list);
  // A picture's file is named for its game and place, and then for its light and weather.
  const places = plates.map((plate) => all("img", plate)[0].getAttribute("src")?.split("/").pop()?.split(".")[1]);
  plates.forEach((plate, i) => {
    plate.hidden = places[i] === places[i - 1] || places.slice(i).every((place) => place === places[i]);
  });
}

/**
 * Puts an entry that was struck in the place of its first copy.
 * @param {HTMLElement} entry
 */
export function amend(entry) {
  all(`[data-n="${numberOf(entry)}"]`, list)[0]?.replaceWith(entry);
  const ledger = entry.closest(".ledger");
  if (ledger) summarise(ledger);
  byId("announcer").replaceChildren();
}

/**
 * Fetches the entries that come before a number.
 * @param {number} before
 */
export async function earlier(before) {
  const response = await fetch(`${location.pathname}/log?before=${before}`).catch(() => null);
  return response?.ok ? parse(await response.text()) : [];
}

byId("earlier").addEventListener("click", async () => {
  const [first] = all(".entry", list);
  const entries = await earlier(numberOf(first));
  if (first !== all(".entry", list)[0]) return;
  const [top, items] = [list.firstElementChild, new DocumentFragment()];
  closeLedger();
  entries.forEach((entry) => place(entry, items));
  list.prepend(items);
  hideNewestPlate();
  byId("earlier").hidden = numberOf(entries[0]) === 1;
  top?.scrollIntoView();
});
