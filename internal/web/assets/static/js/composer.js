// The box for narration, talk and notes. It lies outside every region, so no update can touch it.
import { byId, inputs, on } from "./dom.js";
import { complain } from "./sheets.js";

const COMPOSING = 229;

const box = /** @type {HTMLTextAreaElement} */ (byId("say"));
const mode = () => inputs("[name=mode]:checked", byId("composer"))[0];

/** Unsent words outlast the page, under the name of their seat, since one device can hold several. */
const UNSENT = `unsent ${byId("composer").dataset.seat}`;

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
  for (const choice of inputs("[name=mode]", byId("composer"))) choice.checked = choice.value === unsent.mode;
  showMode();
}

/** What is in the box now, and a way to clear it that spares anything typed since. */
function take() {
  const text = box.value;
  return {
    text,
    sent() {
      if (box.value.startsWith(text)) box.value = box.value.slice(text.length);
      store();
    },
  };
}

/** Narration that is waiting in the box goes with the next move. */
export const takeNarration = () => (mode().value === "narrate" && box.value.trim() ? take() : null);

/** @param {import("./link.js").Send} send */
export function enableComposer(send) {
  let busy = false;
  restore();
  on("input", "#composer", store);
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
