// The editor's colours are the page's tokens, which reach into its shadow root.
import * as cm from "../../vendor/codemirror.js";

const highlights = cm.HighlightStyle.define([
  { tag: cm.tags.propertyName, color: "var(--accent)" },
  { tag: cm.tags.comment, color: "var(--faint)" },
]);

/**
 * @param {RegExp} regexp
 * @param {string} name A class.
 */
function marking(regexp, name) {
  const matcher = new cm.MatchDecorator({ regexp, decoration: cm.Decoration.mark({ class: name }) });
  const start = (/** @type {any} */ view) => ({
    marks: matcher.createDeco(view),
    /** @param {any} update */
    update(update) {
      this.marks = matcher.updateDeco(update, this.marks);
    },
  });
  return cm.ViewPlugin.define(start, { decorations: (/** @type {any} */ plugin) => plugin.marks });
}

const faulty = { background: "#3a170f", boxShadow: "inset 3px 0 var(--danger)" };

const styles = {
  "&": { height: "100%", color: "var(--text)" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { font: "400 15px/23px var(--mono)" },
  ".cm-content": { padding: "9px 0", caretColor: "#fff" },
  ".cm-line": { padding: "0 14px 0 calc(10px + 4ch)", textIndent: "-4ch" },
  ".cm-gutters": { border: "0", background: "none", color: "var(--faint)", fontSize: "13px" },
  ".cm-lineNumbers .cm-gutterElement": { minWidth: "48px", padding: "0 8px 0 0" },
  ".placeholder": { color: "var(--good)" },
  ".logic": { color: "var(--logic)" },
  ".cm-line.faulty": faulty,
  ".misspelt": { color: "var(--danger)", textDecoration: "underline wavy 1px", textUnderlineOffset: "3px" },
  ".fault": {
    ...faulty,
    display: "flex",
    flexWrap: "wrap",
    alignItems: "center",
    gap: "6px 10px",
    padding: "5px 14px 8px",
    font: "700 15px/1.25 var(--ui)",
    whiteSpace: "normal",
  },
  ".fault span": { flex: "1 1 160px" },
  ".fault .icon": { width: "22px", height: "22px", fill: "none", stroke: "var(--danger)", strokeWidth: "1.9" },
  ".fault button": {
    minHeight: "44px",
    padding: "0 12px",
    border: "1px solid var(--danger)",
    borderRadius: "8px",
    background: "var(--panel)",
    color: "inherit",
    font: "inherit",
    cursor: "pointer",
  },
  ".cm-tooltip": { border: "1px solid var(--edge)", borderRadius: "6px", background: "var(--panel)" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul": { maxWidth: "min(560px, 90vw)", font: "400 14px/22px var(--mono)" },
  ".cm-tooltip-autocomplete ul li[aria-selected]": { background: "#43301a", color: "var(--text)" },
  ".cm-completionDetail": { color: "var(--muted)", font: "500 14px var(--ui)" },
};

export const look = [
  cm.syntaxHighlighting(highlights),
  marking(/\{[\w.]+\}|\{[^{}|]*\|[^{}]*\}/g, "placeholder"),
  marking(/(?<=^[ -]*(?:when|only|sets|secrets): )[^#]+/g, "logic"),
  cm.EditorView.theme(styles, { dark: true }),
];
