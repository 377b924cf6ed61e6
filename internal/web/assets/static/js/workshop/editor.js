// CodeMirror is in a shadow root, where it can style itself under the page's policy.
import * as cm from "../../vendor/codemirror.js";
import { byId } from "../dom.js";
import { complete } from "./completion.js";
import { faultMarks, markFaults } from "./faults.js";
import { lineAt } from "./parts.js";
import { edit, moveCursor, on, shownText, state } from "./state.js";
import { look } from "./theme.js";

const root = byId("code").attachShadow({ mode: "open" });
const view = new cm.EditorView({ root, parent: root });

/** Starts the next line under this one's key, or further in if that key has yet to get its value. */
function newLine() {
  const { from } = view.state.selection.main;
  const before = view.state.sliceDoc(view.state.doc.lineAt(from).from, from);
  const indent = (before.match(/^ *(- +)?/)?.[0].length ?? 0) + (/^[ -]*\w+: *[>|]?$/.test(before) ? 2 : 0);
  view.dispatch(view.state.replaceSelection("\n" + " ".repeat(indent)), { scrollIntoView: true, userEvent: "input" });
  return true;
}

/**
 * Left to replace a selection, the browser copies its colours into inline styles, which the page's policy forbids.
 * @param {InputEvent} event
 */
function beforeinput({ inputType, data }) {
  if (inputType !== "insertText" || data === null || view.state.selection.main.empty) return false;
  view.dispatch(view.state.replaceSelection(data), { scrollIntoView: true, userEvent: "input.type" });
  return true;
}

/** @param {any} update */
function updated({ docChanged, selectionSet, state: { doc, selection } }) {
  if (docChanged) edit(doc.toString(), selection.main.head);
  else if (selectionSet) moveCursor(selection.main.head);
}

// Tab is left to the browser, so that the keyboard can leave the editor.
const extensions = [
  cm.yamlLanguage,
  cm.lineNumbers(),
  cm.history(),
  cm.autocompletion({ override: [complete], icons: false }),
  cm.keymap.of([{ key: "Enter", run: newLine }, ...cm.defaultKeymap, ...cm.historyKeymap]),
  cm.EditorView.lineWrapping,
  cm.EditorView.contentAttributes.of({ "aria-label": "The draft, as YAML", tabindex: "0" }),
  cm.EditorView.updateListener.of(updated),
  cm.EditorView.domEventHandlers({ beforeinput }),
  faultMarks,
  look,
];

/** The number of the draft's lines that come before the editor's. */
export const linesBefore = () => (state.range ? lineAt(state.draft.text, state.range.from) - 1 : 0);

function paintFaults() {
  if (state.checked === state.draft.text) view.dispatch(markFaults(view, state.faults, linesBefore()));
}

export const focus = () => view.focus();

export const undo = () => cm.undo(view);

/** @param {number} line One of the draft's. */
export function goToLine(line) {
  const { doc } = view.state;
  const anchor = doc.line(Math.max(1, Math.min(doc.lines, line - linesBefore()))).to;
  view.dispatch({ selection: { anchor }, effects: cm.EditorView.scrollIntoView(anchor, { y: "center" }) });
  view.focus();
}

export const cursorLine = () => linesBefore() + view.state.doc.lineAt(view.state.selection.main.head).number;

on(["shown"], () => {
  view.setState(cm.EditorState.create({ doc: shownText(), extensions }));
  paintFaults();
});
on(["learned"], paintFaults);
