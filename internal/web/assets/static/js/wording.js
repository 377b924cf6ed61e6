// Keeps a form's words about whoever is picked. The server names the two fields, in data-wording and data-subject.
import { all, inputs, on } from "./dom.js";
import { refill } from "./refill.js";

/** @param {Element | undefined} pick */
const nameOf = (pick) => pick?.closest("label")?.textContent?.trim() ?? "";

/**
 * Swaps one name for another in words that someone has typed: in the first paragraph, since the rest may be about others.
 * @param {HTMLInputElement} words
 * @param {string} was
 * @param {string} now
 */
function rename(words, was, now) {
  const [opening, ...rest] = words.value.split("\n");
  words.value = [opening.split(was).join(now), ...rest].join("\n");
}

on("change", "[data-subject] [type=radio]", (picked) => {
  const { subject, wording } = /** @type {HTMLElement} */ (picked.closest("[data-subject]")).dataset;
  if (picked.getAttribute("name") !== subject) return;
  const form = /** @type {HTMLFormElement} */ (picked.closest("form"));
  const [words] = inputs(`[name="${wording}"]`, form);
  const was = form.dataset.about ?? nameOf(all(`[name="${subject}"][checked]`, form)[0]);
  form.dataset.about = nameOf(picked);
  if (!refill(form, words, picked) && was) rename(words, was, nameOf(picked));
});
