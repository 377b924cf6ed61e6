// Fills a dealt form afresh from the move that the server gave with one of its picks.
import { all, inputs } from "./dom.js";

/** @param {HTMLElement} pick */
const moveFor = (pick) => JSON.parse(pick.dataset.refill ?? "null");

/**
 * Words that someone has edited are theirs, so their form is left as it is.
 * @param {HTMLFormElement} form
 * @param {HTMLInputElement} words
 * @param {HTMLElement} picked
 * @returns {boolean} whether it was filled
 */
export function refill(form, words, picked) {
  const move = moveFor(picked);
  if (!move || !all("[data-refill]", form).some((pick) => moveFor(pick)[words.name] === words.value)) return false;
  words.value = move[words.name];
  for (const tick of inputs("[type=radio], [type=checkbox]", form)) {
    const given = move[tick.name];
    const isFlag = tick.type === "checkbox" && !("list" in tick.dataset);
    tick.checked = isFlag ? Boolean(given) : [given].flat().includes(JSON.parse(tick.value));
  }
  return true;
}
