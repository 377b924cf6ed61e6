// The draft that is open, the range of it that is being edited, and what the server last said of it.
import { append, excerpt, indented, outlineOf, partAt } from "./parts.js";
import { Draft } from "./storage.js";

/** @import { Fault, Guide, Preview, Report, Word } from "./server.js" */
/** @import { Part, Range } from "./parts.js" */

export const state = {
  draft: new Draft(""),
  outline: outlineOf(""),
  /** It is null for the whole file. It follows the typing, so a fault cannot move its edges. @type {Range | null} */
  range: null,
  /** The scene, person or thread that is being edited, or that has the cursor. @type {Part | undefined} */
  part: undefined,
  /** @type {Guide[]} */
  guides: [],
  /** The text that `faults` were found in. @type {string | undefined} */
  checked: undefined,
  /** @type {Fault[]} */
  faults: [],
  /** Why the draft could not be checked, or "". */
  unchecked: "",
  /** As they were when the draft last had no faults. @type {{facts: Word[], personFacts: Word[]}} */
  names: { facts: [], personFacts: [] },
  /** The latest of each scene. @type {Map<string, Preview>} */
  previews: new Map(),
  /** Picks the sample cast. */
  seed: 2,
  /** @type {{report: Report, text: string, seed: number} | undefined} */
  trial: undefined,
};

/**
 * "shown" means that the editor must show another text, "changed" that the draft or the part has changed, and "learned"
 * that the server has answered.
 * @typedef {"shown" | "changed" | "learned"} News
 */
const news = new EventTarget();

/**
 * @param {News[]} kinds
 * @param {() => void} listener
 */
export const on = (kinds, listener) => kinds.forEach((kind) => news.addEventListener(kind, listener));

/** @param {News[]} kinds */
export const tell = (...kinds) => kinds.forEach((kind) => news.dispatchEvent(new Event(kind)));

/** @param {string} [name] */
const plain = (name = "") => name.toLowerCase().replace(/[- ]/g, "");

export const guide = () => state.guides.find(({ game }) => plain(game) === plain(state.outline.keys.game));

export const scene = () => (state.part?.list === "scenes" ? state.part : undefined);

export const moment = () => guide()?.moments.find(({ name }) => name === scene()?.keys.at?.toLowerCase());

export const shownText = () => (state.range ? excerpt(state.draft.text, state.range) : state.draft.text);

/** @param {Draft} draft */
export function open(draft) {
  Object.assign(state, { draft, outline: outlineOf(draft.text), checked: undefined, faults: [], trial: undefined });
  Object.assign(state, { names: { facts: [], personFacts: [] }, previews: new Map() });
  draft.title = state.outline.keys.title ?? "";
  show(state.outline.parts.find((part) => part.list === "scenes"));
}

/** @param {Part} [part] Without one, the whole file is shown. */
export function show(part) {
  state.part = part;
  state.range = part ? { from: part.from, to: part.to, indent: part.indent } : null;
  tell("shown", "changed");
}

/**
 * @param {string} text
 * @param {boolean} sweeping
 */
function change(text, sweeping) {
  state.outline = outlineOf(text);
  state.draft.title = state.outline.keys.title ?? "";
  state.draft.change(text, sweeping);
}

/** A change that takes away this many characters at once leaves a version behind. */
const sweep = 200;

/**
 * Splices the editor's text into the draft.
 * @param {string} typed
 * @param {number} cursor
 */
export function edit(typed, cursor) {
  const { range, draft } = state;
  let text = typed;
  if (range) {
    const spliced = indented(typed, range.indent);
    text = draft.text.slice(0, range.from) + spliced + draft.text.slice(range.to);
    range.to = range.from + spliced.length;
  }
  change(text, draft.text.length - text.length > sweep);
  state.part = partAt(state.outline, range ? range.from : cursor);
  tell("changed");
}

/** @param {number} cursor */
export function moveCursor(cursor) {
  const part = partAt(state.outline, cursor);
  if (state.range || part === state.part) return;
  state.part = part;
  tell("changed");
}

/**
 * Replaces the whole text, and shows the part at a place in it, or else the whole file.
 * @param {string} text
 */
export function rewrite(text, at = -1) {
  change(text, true);
  show(partAt(state.outline, at));
}

/**
 * @param {string} list
 * @param {string[]} items
 */
export function add(list, items) {
  const { text, at } = append(state.draft.text, state.outline.lists[list], list, items);
  rewrite(text, at);
}

/** Shows what another tab has written, at the same part. */
export function follow() {
  const { part, range, outline } = state;
  state.outline = outlineOf(state.draft.text);
  const same = state.outline.parts.find(({ id, list }) => id === part?.id && list === part.list);
  show(range && part ? (same ?? state.outline.parts[outline.parts.indexOf(part)]) : undefined);
}
