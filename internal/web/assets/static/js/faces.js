// Real dice: one tap for each face, and the roll is sent with the last.
import { byId, on } from "./dom.js";
import { complain } from "./sheets.js";

/** @param {import("./link.js").Send} send */
export function enableFaces(send) {
  /** @type {number[]} */
  let dice = [];
  let forCall = "";
  on("click", "[data-face]", (button) => {
    const call = /** @type {HTMLElement} */ (button.closest("[data-count]"));
    const face = Number(button.dataset.face);
    if (call.id !== forCall || !face) dice = [];
    forCall = call.id;
    if (face) dice.push(face);
    byId("faces").textContent = dice.length
      ? `${dice.join(" ")} (${dice.length} of ${call.dataset.count})`
      : "Tap each face.";
    if (dice.length !== Number(call.dataset.count)) return;
    send(
      { type: "faces", dice: dice.splice(0), step: Number(byId("state").dataset.step) },
      (error) => error && complain(error.detail),
    );
  });
}
