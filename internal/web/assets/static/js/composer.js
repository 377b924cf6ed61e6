// The box for narration, talk and notes. It lies outside every region, so no update can touch it.
import { byId, inputs, on } from "./dom.js";
import { complain } from "./sheets.js";

const box = /** @type {HTMLTextAreaElement} */ (byId("say"));
const mode = () => inputs("[name=mode]:checked", byId("composer"))[0];

/** What is in the box now, and a way to clear it that spares anything typed since. */
function take() {
  const text = box.value;
  return {
    text,
    sent() {
      if (box.value.startsWith(text)) box.value = box.value.slice(text.length);
    },
  };
}

/** Narration that is waiting in the box goes with the next move. */
export const takeNarration = () => (mode().value === "narrate" && box.value.trim() ? take() : null);

/** @param {import("./link.js").Send} send */
export function enableComposer(send) {
  let busy = false;
  on("change", "[name=mode]", () => {
    box.placeholder = mode().dataset.placeholder ?? "";
    byId("say-label").textContent = mode().dataset.action ?? "";
  });
  on("keydown", "#say", (_, event) => {
    const { key, shiftKey, isComposing } = /** @type {KeyboardEvent} */ (event);
    if (key !== "Enter" || shiftKey || isComposing) return;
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
