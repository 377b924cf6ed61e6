// The GM's assistant: the pack's scenes, and what the story remembers. The server words each scene for the table as it stands.
import { all, byId, on } from "./dom.js";
import { keepingDrafts } from "./drafts.js";
import { keepingFocus } from "./focus.js";
import { complain } from "./sheets.js";

/** How many milliseconds after a key the search is made. */
const TYPING = 200;

let latest = 0;
let typing = 0;
/** @type {string | undefined} The step of the game for which the list was worded. */
let step;

/** @param {string} html */
function show(html) {
  const open = all("#scene-list details[open]").map((details) => details.id);
  byId("scene-list").innerHTML = html;
  for (const id of open) document.getElementById(id)?.setAttribute("open", "");
}

async function list() {
  const asked = ++latest;
  const { value } = /** @type {HTMLInputElement} */ (byId("scene-search"));
  step = byId("state").dataset.step;
  const response = await fetch(`${location.pathname}/scenes?q=${encodeURIComponent(value)}`).catch(() => null);
  const html = response?.ok && (await response.text());
  if (asked !== latest) return;
  if (html) keepingFocus(() => keepingDrafts(() => show(html)));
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
  // These change the list and not the game, so it is fetched again with their answer.
  on("click", "#scene-list [data-stay] button", () => (step = undefined));
  on("click", "[data-finds]", (button) => {
    Object.assign(byId("scene-search"), { value: button.dataset.finds });
    list();
  });
  on("input", "#scene-search", () => {
    clearTimeout(typing);
    typing = setTimeout(list, TYPING);
  });
}
