// Each fault is shown under its line, and moves with that line until the next check.
import * as cm from "../../vendor/codemirror.js";
import { button, icon, make } from "./elements.js";

/** @import { Fault } from "./server.js" */

/** @param {string} cause */
export const sentence = (cause) => cause.charAt(0).toUpperCase() + cause.slice(1) + (/[.?]$/.test(cause) ? "" : ".");

/**
 * A cause that ends by asking about a quoted name offers it for the last name before it that is on the line.
 * @param {string} cause
 * @param {string} line
 */
function mendOf(cause, line) {
  const quoted = [...cause.matchAll(/“(?:\w+\.)?([\w-]+)”/g)].map((match) => match[1]);
  const right = cause.endsWith("”?") && quoted.pop();
  for (const wrong of right ? quoted.reverse() : []) {
    const at = line.search(RegExp(`\\b${wrong}\\b`, "i"));
    if (right && at >= 0) return { at, length: wrong.length, right };
  }
  return undefined;
}

class Note extends cm.WidgetType {
  /**
   * @param {string} cause
   * @param {string} line
   */
  constructor(cause, line) {
    super();
    this.cause = cause;
    this.right = mendOf(cause, line)?.right;
  }

  /** @param {Note} other */
  eq(other) {
    return other.cause === this.cause && other.right === this.right;
  }

  /** @param {any} view */
  toDOM(view) {
    const use = () => {
      const line = view.state.doc.lineAt(view.posAtDOM(note));
      const mend = mendOf(this.cause, line.text);
      const from = line.from + (mend?.at ?? 0);
      if (mend) view.dispatch({ changes: { from, to: from + mend.length, insert: mend.right } });
      view.focus();
    };
    const mend = this.right && button("", use, `Use ${this.right}`);
    const note = make("div.fault", icon("risk"), make("span", sentence(this.cause)), mend);
    return note;
  }
}

const marked = cm.StateEffect.define();

export const faultMarks = cm.StateField.define({
  create: () => cm.Decoration.none,
  update: (/** @type {any} */ marks, /** @type {any} */ { effects, changes }) =>
    effects.find((/** @type {any} */ effect) => effect.is(marked))?.value ?? marks.map(changes),
  provide: (/** @type {any} */ field) => cm.EditorView.decorations.from(field),
});

/**
 * A fault that has no line is shown under the first.
 * @param {any} view
 * @param {Fault[]} faults
 * @param {number} linesBefore
 */
export function markFaults({ state: { doc } }, faults, linesBefore) {
  const marks = faults.flatMap(({ line: inDraft, cause }) => {
    const number = inDraft ? inDraft - linesBefore : 1;
    if (number < 1 || number > doc.lines) return [];
    const { from, to, text } = doc.line(number);
    const mend = mendOf(cause, text);
    return [
      cm.Decoration.line({ class: "faulty" }).range(from),
      cm.Decoration.widget({ widget: new Note(cause, text), block: true, side: 1 }).range(to),
      ...(mend ? [cm.Decoration.mark({ class: "misspelt" }).range(from + mend.at, from + mend.at + mend.length)] : []),
    ];
  });
  return { effects: marked.of(cm.Decoration.set(marks, true)) };
}
