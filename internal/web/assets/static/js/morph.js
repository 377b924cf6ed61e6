// Brings the page's regions up to date without touching what the person is doing.
import { notify } from "./attention.js";
import { all, announce, byId } from "./dom.js";
import { revealMove } from "./focus.js";
import { isTouched } from "./forms.js";
import { idOf } from "./message.js";

/** @typedef {(name: string, element: Element) => boolean} AttributeFilter */
const { Idiomorph } =
  /** @type {{Idiomorph: {morph(old: Element, html: string, options: {callbacks: {beforeAttributeUpdated: AttributeFilter, beforeNodeMorphed(old: Node): boolean}}): void}}} */ (
    /** @type {unknown} */ (window)
  );

/** @type {AttributeFilter} */
function mayUpdate(name, element) {
  if (name === "open") return false;
  if (name === "aria-pressed" && element.matches("[data-tab]")) return false;
  return !((name === "value" || name === "checked") && isTouched(element));
}

/**
 * A list that the person has put in order keeps that order. Its id changes when its members do.
 * @param {Node} node
 */
const mayMorph = (node) => !(node instanceof Element && node.matches(".ordering") && isTouched(node));

let lastPrompt = "";

/** @param {string[]} regions HTML, each with the id of the element that it replaces */
export function morph(regions) {
  for (const html of regions) {
    Idiomorph.morph(byId(idOf(html)), html, {
      callbacks: { beforeAttributeUpdated: mayUpdate, beforeNodeMorphed: mayMorph },
    });
  }
  const { prompt = "", title } = byId("state").dataset;
  if (prompt && prompt !== lastPrompt) {
    announce(`Your move: ${prompt}`);
    notify(prompt);
  }
  // The page is not scrolled under someone who is typing, or finding their way round the table by the keys.
  if (prompt && !lastPrompt && regions.length && !all("main :focus-visible")[0]) revealMove();
  lastPrompt = prompt;
  document.title = `${prompt ? "● Your move · " : ""}${title} · Vigil`;
}
