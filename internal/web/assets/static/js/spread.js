// Steppers, and spreads: steppers that share out a fixed total.
import { all, inputs, on, outsideStory } from "./dom.js";
import { touch } from "./drafts.js";
import { inUse } from "./forms.js";

/** @param {Element} spread */
const partsOf = (spread) => inputs("input[type=number]", spread).filter(inUse);

/** @param {HTMLElement} spread */
const spare = (spread) =>
  partsOf(spread).reduce((left, part) => left - Number(part.value), Number(spread.dataset.total));

/** A tally counts what some ticked controls still lack of a sum. */
function showTallies() {
  for (const tally of outsideStory("[data-tally]")) {
    const ticked = inputs(`${tally.dataset.tally} :checked`, /** @type {HTMLElement} */ (tally.closest("form")));
    const left = ticked.reduce((sum, control) => sum - Number(control.value), Number(tally.dataset.sum));
    const wrong = left > 0 || (left < 0 && !("least" in tally.dataset));
    tally.textContent = wrong ? (left > 0 ? `${left} more to place` : `${-left} too many`) : "";
  }
}

export function showSpreads() {
  showTallies();
  for (const spread of outsideStory("[data-total]")) {
    const left = spare(spread);
    for (const line of all("[data-spare]", spread)) {
      line.textContent = left ? (left > 0 ? `${left} still to place.` : `${-left} too many.`) : "";
    }
    for (const part of inputs("[data-hints]", spread)) {
      const hints = JSON.parse(part.dataset.hints ?? "");
      all("[data-hint]", part.closest("li") ?? spread)[0].textContent = hints[Number(part.value)] ?? "";
    }
  }
}

export function enableSpreads() {
  on("input", "form", showTallies);
  on("click", "[data-by]", (button) => {
    const [part] = inputs("input", /** @type {HTMLElement} */ (button.parentElement));
    const spread = /** @type {HTMLElement | null} */ (button.closest("[data-total]"));
    const by = Number(button.dataset.by);
    if (spread && by > 0 && spare(spread) <= 0) {
      const [fullest] = partsOf(spread)
        .filter((other) => other !== part && Number(other.value) > Number(other.min))
        .sort((a, b) => Number(b.value) - Number(a.value));
      if (!fullest) return;
      fullest.stepDown();
    }
    part.stepUp(by);
    touch(part);
    showSpreads();
  });
  on("input", "[data-total]", (spread, event) => {
    // Naming a row, or clearing its name, divides the total evenly again.
    const named = event.target instanceof HTMLInputElement && event.target.type === "text";
    const parts = partsOf(spread);
    if (named && spare(spread) !== 0) {
      const total = Number(spread.dataset.total);
      parts.forEach((part, i) => (part.value = String(Math.ceil((total - i) / parts.length))));
    }
    showSpreads();
  });
}
