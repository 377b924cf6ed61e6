// The forms that open a table with the draft, in a new tab.
import { byId } from "../dom.js";
import { goToFault } from "./checks.js";
import { fill } from "./elements.js";
import { password, root } from "./server.js";
import { guide, on, scene, state } from "./state.js";

/**
 * @param {string} id
 * @param {() => string} from The scene to start at, or "".
 */
function sendDraft(id, from) {
  const form = /** @type {HTMLFormElement} */ (byId(id));
  form.addEventListener("submit", (event) => {
    byId("hosting").hidePopover();
    const faulty = state.faults.length > 0 && state.checked === state.draft.text;
    const locked = !byId("unlock").hidden;
    if (faulty || locked || !guide()) event.preventDefault();
    if (locked) byId("password").focus();
    else if (faulty) goToFault();
    form.action = `${root}/host/${guide()?.game}`;
  });
  form.addEventListener("formdata", ({ formData }) => {
    formData.set("pack", state.draft.text);
    formData.set("from", from());
    formData.set("password", password);
  });
}

sendDraft("host", () => "");
sendDraft("play", () => scene()?.id ?? "");
on(["changed"], () => fill("play-label", scene() ? "Play from this scene" : "Play from the start"));
