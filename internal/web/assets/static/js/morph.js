// Brings the page's regions up to date without touching what the person is doing.
import { notify } from "./attention.js";
import { all, announce, byId } from "./dom.js";
import { arrange, isTypedIn, keepingDrafts } from "./drafts.js";
import { revealMove } from "./focus.js";
import { idOf } from "./message.js";
import { wouldEmpty } from "./open.js";

/** @typedef {(name: string, element: Element) => boolean} AttributeFilter */
const { Idiomorph } =
  /** @type {{Idiomorph: {morph(old: Element, html: string, options: {callbacks: {beforeAttributeUpdated: AttributeFilter, beforeNodeMorphed(old: Node, next: Node): boolean}}): void}}} */ (
    /** @type {unknown} */ (window)
  );

/** @type {AttributeFilter} */
function mayUpdate(name, element) {
  if (name === "open") return false;
  if (name === "aria-pressed" && element.matches("[data-tab]")) return false;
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
  return !wouldEmpty(old, next);
}

let lastPrompt = "";

/** @param {string[]} regions HTML, each with the id of the element that it replaces */
export function morph(regions) {
  const callbacks = { beforeAttributeUpdated: mayUpdate, beforeNodeMorphed: prepare };
  keepingDrafts(() => regions.forEach((html) => Idiomorph.morph(byId(idOf(html)), html, { callbacks })));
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
