// A socket's message is pieces: kept parts and regions of the page, the new entries, and the answer to a move.
// A region only names its kept parts. Each of those came just before it, or was in one of that region's latest sendings.

/** @typedef {{code: string, detail: string}} Refusal */
/** @typedef {{regions: string[], entries: string, ack?: string, error?: Refusal}} News */

const NAME = /<!--=\w+-->/g;

/** As the server's ui.Recalled. */
const RECALLED = 4;

/** @type {Map<string, Map<string, string>[]>} The parts of each region's latest sendings, newest first. */
const partsOf = new Map();

/** @param {string} region */
export const idOf = (region) => /id="([^"]+)"/.exec(region)?.[1] ?? "";

/**
 * @param {string} message
 * @returns {News}
 */
export function readMessage(message) {
  const pieces = message.split("<!---->");
  const [entries, answer] = pieces.splice(-2);
  const fresh = new Map();
  const regions = [];
  for (const piece of pieces) {
    if (piece.startsWith("<!--=")) {
      const end = piece.indexOf(">") + 1;
      fresh.set(piece.slice(0, end), piece.slice(end));
      continue;
    }
    const old = partsOf.get(idOf(piece)) ?? [];
    const find = (/** @type {string} */ name) => [fresh, ...old].find((parts) => parts.has(name))?.get(name);
    const parts = new Map((piece.match(NAME) ?? []).map((name) => [name, find(name)]));
    partsOf.set(idOf(piece), [parts, ...old].slice(0, RECALLED));
    regions.push(piece.replace(NAME, (name) => parts.get(name)));
  }
  return { ...JSON.parse(answer), regions, entries };
}
