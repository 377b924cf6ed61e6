// Shows the bots' moves at a pace that can be read. The server sends them all at once; the table itself
// changes only when the story has caught up with it.
import { byId, on } from "./dom.js";
import { keepingFocus } from "./focus.js";
import { idOf } from "./message.js";

const PER_LETTER = 32;
const LONGEST = 7000;
const BETWEEN_EVENTS = 350;

/**
 * How long an entry needs before the next one comes.
 * @param {HTMLElement} entry
 */
function pause(entry) {
  if (!("automated" in entry.dataset)) return 0;
  if (!entry.matches(".gm, .story, .shock, .loss")) return BETWEEN_EVENTS;
  return Math.min(LONGEST, 500 + PER_LETTER * (entry.textContent?.length ?? 0));
}

/**
 * @param {(entry: HTMLElement) => void} showEntry
 * @param {(regions: string[]) => void} showRegions
 * @param {(regions: string[]) => void} showSheets
 */
export function pacer(showEntry, showRegions, showSheets) {
  /** @type {HTMLElement[]} */
  const entries = [];
  /** @type {string[]} */
  const regions = [];
  let timer = 0;

  /** @param {boolean} hurry */
  function advance(hurry) {
    clearTimeout(timer);
    timer = 0;
    for (let entry; !timer && (entry = entries.shift());) {
      showEntry(entry);
      if (entries.length && pause(entry) && !hurry && !document.hidden)
        timer = setTimeout(advance, pause(entry), false);
    }
    keepingFocus(() => {
      byId("skip").hidden = !timer;
      if (!timer) showRegions(regions.splice(0));
    });
  }

  on("click", "#skip", () => advance(true));
  return {
    /**
     * @param {HTMLElement[]} newEntries
     * @param {string[]} newRegions
     */
    add(newEntries, newRegions) {
      entries.push(...newEntries);
      // The table's own sheets tell nothing of the story, so they can be opened in the middle of it.
      const sheets = newRegions.filter((html) => idOf(html) === "sheets");
      if (sheets.length) keepingFocus(() => showSheets(sheets));
      regions.push(...newRegions.filter((html) => !sheets.includes(html)));
      // A pause must never wait its turn, nor a countdown that is already running.
      const urgent = newRegions.some((html) => /^<div id="pause"><|role="timer"/.test(html));
      if (!timer || urgent) advance(urgent);
    },
    /** Catches up at once, and says whether there was anything to catch up on. */
    skip() {
      const behind = timer !== 0;
      if (behind) advance(true);
      return behind;
    },
  };
}
