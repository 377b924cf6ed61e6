// Tiles on which a hand of tokens is shared out. The server words each result, and this shows the one that holds.
import { all, inputs, on, outsideStory } from "./dom.js";
import { touch } from "./drafts.js";

/** A tile draws at most this many tokens. Its words have the number. */
const MOST_DRAWN = 6;

/** The tiles that were tapped in a form, oldest first. */
let taps = { form: "", tiles: /** @type {number[]} */ ([]) };

/** @param {Element} within */
function handOf(within) {
  const board = /** @type {HTMLElement} */ (within.closest("[data-held]"));
  const shares = inputs("input", board);
  const form = shares[0].form?.id ?? "";
  if (taps.form !== form) taps = { form, tiles: [] };
  const held = Number(board.dataset.held);
  return { board, shares, held, spare: shares.reduce((left, share) => left - share.valueAsNumber, held) };
}

export function showTiles() {
  outsideStory("[data-due]").forEach((due) => (due.textContent = ""));
  for (const board of outsideStory("[data-held]")) {
    const { shares, held, spare } = handOf(board);
    /** @param {HTMLElement} tile */
    const laidOn = (tile) => shares[Number(tile.dataset.tile)].valueAsNumber;
    const deeds = all("[data-tile]", board).flatMap((tile) => {
      const { tile: at, results = "", deeds = "" } = tile.dataset;
      const count = laidOn(tile);
      // A tile can pass its tokens on to another.
      const gain = all(`[data-pays="${at}"]`, board).reduce((sum, other) => sum + laidOn(other), count);
      /** @type {(words: string, tokens: number) => string} */
      const wordsFor = (words, tokens) => words.split("|")[tokens] ?? words.split("|").at(-1);
      tile.classList.toggle("chosen", count > 0);
      all("small", tile)[0].textContent = wordsFor(results, gain);
      const token = () => Object.assign(document.createElement("i"), { className: "token" });
      all(".laid", tile)[0].replaceChildren(...Array.from({ length: Math.min(count, MOST_DRAWN) }, token));
      if (gain) outsideStory(`[data-due="${at}"]`).forEach((due) => (due.textContent = `+${gain}`));
      return count ? wordsFor(deeds, count).replace("@", () => all("b", tile)[0].textContent ?? "") : [];
    });
    const [submit] = inputs("[type=submit]", board);
    const result = deeds.join(", ").replace(/^./, (first) => first.toUpperCase());
    submit.textContent = spare ? `Place ${spare} more` : result;
    submit.disabled = spare > 0;
    const [placed] = all("[data-placed]", board);
    const tally = `${held - spare} of ${held} placed`;
    if (placed.textContent !== tally) placed.textContent = tally;
  }
}

/**
 * The last tile with a token that was only suggested, or -1. One that can spare it comes before one that needs it.
 * @param {HTMLInputElement[]} shares
 * @param {number} but a tile to pass over
 */
function suggested(shares, but) {
  const tiles = all("[data-tile]")
    .map(({ dataset }) => ({ at: Number(dataset.tile), needs: Number(dataset.needs ?? 0) }))
    .filter(({ at }) => at !== but && shares[at].valueAsNumber > taps.tiles.filter((tap) => tap === at).length);
  return (tiles.findLast(({ at, needs }) => shares[at].valueAsNumber > needs) ?? tiles.at(-1))?.at ?? -1;
}

export function enableTiles() {
  on("click", "[data-tile]", (tile) => {
    const { shares, spare } = handOf(tile);
    const at = Number(tile.dataset.tile);
    if (shares[at].valueAsNumber + 1 >= (tile.dataset.results ?? "").split("|").length) return;
    if (!spare) {
      // With none in hand, a suggested token moves first, and then the one that was placed longest ago.
      let from = suggested(shares, at);
      const oldest = taps.tiles.findIndex((tap) => tap !== at);
      if (from < 0 && oldest < 0) return;
      if (from < 0) [from] = taps.tiles.splice(oldest, 1);
      shares[from].stepDown();
    }
    shares[at].stepUp();
    taps.tiles.push(at);
    touch(tile);
    showTiles();
  });
  on("click", "[data-lift]", (button) => {
    const { shares } = handOf(button);
    shares[taps.tiles.pop() ?? suggested(shares, -1)]?.stepDown();
    touch(button);
    showTiles();
  });
  on("reset", "form", () => {
    taps.tiles = [];
    setTimeout(showTiles);
  });
  showTiles();
}
