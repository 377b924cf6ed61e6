// One check is out at a time, and they come no faster than the server allows an address.
import { byId } from "../dom.js";
import { cursorLine, goToLine, linesBefore } from "./editor.js";
import { count, fill, icon, make } from "./elements.js";
import { ask, onPassword, Refusal } from "./server.js";
import { on, scene, show, shownText, state, tell } from "./state.js";

const pause = 350;
const gap = 1000;
const retry = 5000;

let timer = 0;
let busy = false;
let notBefore = 0;
/** What was last asked and answered. */
let answered = "";

const question = () => ({ draft: state.draft.text, scene: scene()?.id ?? "", seed: state.seed });

function schedule() {
  clearTimeout(timer);
  timer = setTimeout(check, Math.max(pause, notBefore - Date.now()));
}

async function check() {
  const [asked, { draft }] = [question(), state];
  const key = JSON.stringify(asked);
  if (busy || (key === answered && state.checked === asked.draft)) return;
  busy = true;
  notBefore = Date.now() + gap;
  let again = true;
  try {
    if (!state.guides.length) state.guides = await ask("guides");
    const found = /** @type {import("./server.js").Checked} */ (await ask("check", asked));
    if (draft !== state.draft) return;
    answered = key;
    Object.assign(state, { checked: asked.draft, faults: found.faults ?? [], unchecked: "" });
    if (!found.faults) state.names = { facts: found.facts ?? [], personFacts: found.personFacts ?? [] };
    if (found.preview) state.previews.set(asked.scene, found.preview);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    state.unchecked = error.message;
    again = error.passing;
    if (again) notBefore = Date.now() + retry;
  } finally {
    busy = false;
    if (again) schedule();
    tell("learned");
  }
}

/** @param {number} line */
export const partOnLine = (line) => state.outline.parts.findLast((part) => part.line <= line && line <= part.lastLine);

/** @param {number} line */
const inEditor = (line) => line > linesBefore() && line <= linesBefore() + shownText().split("\n").length;

/** Goes to the first fault after the cursor, or round to the first of all. */
export function goToFault() {
  const { line = 1 } = state.faults.find(({ line = 1 }) => line > cursorLine()) ?? state.faults[0];
  if (!inEditor(line)) show(partOnLine(line));
  goToLine(line);
}

function paint() {
  const { faults, unchecked, draft } = state;
  byId("next-fault").hidden = !faults.length;
  byId("verdict").dataset.current = String(state.checked === draft.text);
  if (unchecked) return fill("verdict", icon("never"), `Not checked. ${unchecked}`);
  if (state.checked === undefined) return fill("verdict", "Checking…");
  if (!faults.length) return fill("verdict", icon("check"), "No faults.");
  const { line = 0 } = faults[0];
  const where = faults.length === 1 && inEditor(line) ? `, on line ${line - linesBefore()}` : "";
  const found = make("b.danger", icon("risk"), `${count(faults.length, "fault")}${where}.`);
  fill("verdict", found, draft.kept && " Your draft is saved, faults and all.");
}

on(["changed"], schedule);
on(["changed", "learned"], paint);
onPassword(schedule);
byId("next-fault").addEventListener("click", goToFault);
