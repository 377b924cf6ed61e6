// The GM's search of the story pack. The server words each scene for the table as it stands.
import { byId, on } from "./dom.js";
import { keepingFocus } from "./focus.js";
import { complain } from "./sheets.js";

/** How many milliseconds after a key the search is made. */
const TYPING = 200;

let latest = 0;
let typing = 0;
/** @type {string | undefined} The step of the game for which the list was worded. */
let step;

async function list() {
  const asked = ++latest;
  const { value } = /** @type {HTMLInputElement} */ (byId("scene-search"));
  step = byId("state").dataset.step;
  const response = await fetch(`${location.pathname}/scenes?q=${encodeURIComponent(value)}`).catch(() => null);
  const html = response?.ok && (await response.text());
  if (asked !== latest) return;
  if (html) keepingFocus(() => (byId("scene-list").innerHTML = html));
  else complain("The scenes could not be fetched. Try again in a moment.");
}

export function refreshScenes() {
  if (byId("scenes").matches(":popover-open") && step !== byId("state").dataset.step) list();
}

export function enableScenes() {
  // The list has the story's secrets, so it goes with its sheet.
  byId("scenes").addEventListener("toggle", () => {
    if (byId("scenes").matches(":popover-open")) return list();
    latest++;
    clearTimeout(typing);
    byId("scene-list").replaceChildren();
  });
  on("input", "#scene-search", () => {
    clearTimeout(typing);
    typing = setTimeout(list, TYPING);
  });
}
