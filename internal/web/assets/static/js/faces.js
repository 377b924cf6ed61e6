// Real dice: one tap for each face, and the roll is sent with the last.
import { byId, on } from "./dom.js";
import { complain } from "./sheets.js";

/** @param {import("./link.js").Send} send */
export function enableFaces(send) {
  on("click", "[data-face]", (button) => {
    // The faces so far are held by the line that shows them, so that a pad which is painted afresh has none.
    const line = byId("faces");
    const count = Number(/** @type {HTMLElement} */ (button.closest("[data-count]")).dataset.count);
    const face = Number(button.dataset.face);
    const dice = face ? [...JSON.parse(line.dataset.dice ?? "[]"), face] : [];
    line.textContent = dice.length ? `${dice.join(" ")} (${dice.length} of ${count})` : "Tap each face.";
    line.dataset.dice = JSON.stringify(dice.length < count ? dice : []);
    if (dice.length < count) return;
    send({ type: "faces", dice, step: Number(byId("state").dataset.step) }, (error) => error && complain(error.detail));
  });
}
