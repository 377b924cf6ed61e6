// The box for narration, talk and notes. It lies outside every region, so no update can touch it.
import { byId, inputs, laidOut, on } from "./dom.js";
import { closeSheets, keepingFocus } from "./focus.js";
import { complain } from "./sheets.js";

const COMPOSING = 229;

const box = /** @type {HTMLTextAreaElement} */ (byId("say"));
const mode = () => inputs("[name=mode]:checked", byId("composer"))[0];

/** Unsent words outlast the page, under the name of their seat, since one device can hold several. */
const UNSENT = `unsent ${byId("composer").dataset.seat}`;

/** @param {boolean} open whether a narrow screen has the box in sight */
const show = (open) => byId("composer").classList.toggle("open", open);

/** @param {string} move */
function setMode(move) {
  for (const choice of inputs("[name=mode]", byId("composer"))) choice.checked = choice.value === move;
  showMode();
}

function store() {
  if (box.value) localStorage.setItem(UNSENT, JSON.stringify({ mode: mode().value, text: box.value }));
  else localStorage.removeItem(UNSENT);
}

function showMode() {
  box.placeholder = mode().dataset.placeholder ?? "";
  byId("say-label").textContent = mode().dataset.action ?? "";
}

/** The words come back with their mode, or a note would go out as narration. */
function restore() {
  const unsent = JSON.parse(localStorage.getItem(UNSENT) ?? "null");
  if (!unsent || box.value) return;
  box.value = unsent.text;
  setMode(unsent.mode);
  show(true);
}

/** What is in the box now, and a way to clear it that spares anything typed since. */
function take() {
  const text = box.value;
  return {
    text,
    sent() {
      if (box.value.startsWith(text)) box.value = box.value.slice(text.length);
      if (!box.value && document.activeElement !== box) keepingFocus(() => show(false));
      store();
    },
  };
}

/** Narration that is waiting in the box goes with the next move, unless the box has been put away. */
export const takeNarration = () => (mode().value === "narrate" && box.value.trim() && laidOut(box) ? take() : null);

/** @param {import("./link.js").Send} send */
export function enableComposer(send) {
  let busy = false;
  restore();
  on("input", "#composer", store);
  on("click", "[data-writes]", ({ dataset: { writes = "" } }) => {
    if (writes === "no") return keepingFocus(() => show(false));
    closeSheets();
    show(true);
    // Words that are there already stay what they were, or a note could go out as narration.
    if (!box.value) setMode(writes);
    box.focus();
  });
  on("change", "[name=mode]", showMode);
  on("keydown", "#say", (_, event) => {
    const { key, shiftKey, isComposing, keyCode } = /** @type {KeyboardEvent} */ (event);
    // Safari ends a composition before the Enter that confirms it, which only its key code then gives away.
    if (key !== "Enter" || shiftKey || isComposing || keyCode === COMPOSING) return;
    event.preventDefault();
    box.form?.requestSubmit();
  });
  on("submit", "#composer", (_, event) => {
    event.preventDefault();
    if (busy || !box.value.trim()) return box.focus();
    const words = take();
    busy = true;
    send({ type: mode().value, text: words.text }, (error) => {
      busy = false;
      if (error) complain(error.detail);
      else words.sent();
    });
  });
}
