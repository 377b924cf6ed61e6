// Brings the page's regions up to date without touching what the person is doing.
import { notify } from "./attention.js";
import { announce, byId } from "./dom.js";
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
  const focused = document.activeElement;
  for (const html of regions) {
    Idiomorph.morph(byId(idOf(html)), html, {
      callbacks: { beforeAttributeUpdated: mayUpdate, beforeNodeMorphed: mayMorph },
    });
  }
  // Only when the control itself has gone does the focus move, to where the next move is.
  if (focused !== document.body && document.activeElement === document.body) {
    document.getElementById("move")?.focus({ preventScroll: true });
  }
  const { prompt = "", title } = byId("state").dataset;
  if (prompt && prompt !== lastPrompt) {
    announce(`Your move: ${prompt}`);
    notify(prompt);
  }
  lastPrompt = prompt;
  document.title = `${prompt ? "● Your move · " : ""}${title} · Vigil`;
}
