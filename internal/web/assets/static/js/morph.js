// Brings the page's regions up to date without touching what the person is doing.
import { notify } from "./attention.js";
import { announce, byId, fragment } from "./dom.js";
import { arrange, isTypedIn, keepingDrafts } from "./drafts.js";
import { wouldEmpty } from "./open.js";
import { PICTURE, showPicture } from "./picture.js";

/** @typedef {(name: string, element: Element) => boolean} AttributeFilter */
const { Idiomorph } =
  /** @type {{Idiomorph: {morph(old: Element, next: Element, options: {callbacks: {beforeAttributeUpdated: AttributeFilter, beforeNodeMorphed(old: Node, next: Node): boolean}}): void}}} */ (
    /** @type {unknown} */ (window)
  );

/** @type {AttributeFilter} */
function mayUpdate(name, element) {
  // A radio button outside a form has no draft to restore it.
  if (name === "open" || (name === "checked" && element.matches("[type=radio]:not(form *)"))) return false;
  return !(name === "value" && isTypedIn(element));
}

/**
 * A list is put in the person's order before it reaches the page, so that the focus stays on its name.
 * @param {Node} old
 * @param {Node} next
 * @returns {boolean} whether to change the old node
 */
function prepare(old, next) {
  if (next instanceof Element && next.matches(".ordering")) arrange(next);
  if (next instanceof HTMLImageElement && old instanceof Element && old.matches(PICTURE)) {
    showPicture(next.getAttribute("src") ?? "", next.alt);
    return false;
  }
  return !old.isEqualNode(next) && !wouldEmpty(old, next);
}

let lastPrompt = "";

/**
 * @param {string[]} regions HTML, each with the id of the element that it replaces
 * @param {string} [heldState] the state that waits behind what is unread, from which only "your move" is told
 */
export function morph(regions, heldState) {
  const callbacks = { beforeAttributeUpdated: mayUpdate, beforeNodeMorphed: prepare };
  keepingDrafts(() => {
    for (const next of regions.flatMap((html) => [...fragment(html).children])) {
      Idiomorph.morph(byId(next.id), next, { callbacks });
    }
  });
  const { prompt: own = "", title, alone } = byId("state").dataset;
  document.body.classList.toggle("alone", alone !== undefined);
  const prompt = heldState ? (heldState.includes(" data-prompt=") ? "Read on" : "") : own;
  if (prompt && prompt !== lastPrompt) {
    announce(`Your move: ${prompt}`);
    notify(prompt);
  }
  lastPrompt = prompt;
  const named = `${prompt ? "● Your move · " : ""}${title} · Vigil`;
  if (document.title !== named) document.title = named;
}
