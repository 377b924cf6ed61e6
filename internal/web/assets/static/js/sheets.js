// The sheets that are fetched, and the message that says why something was refused.
import { announce, byId, on } from "./dom.js";
import { closeSheets, keepingFocus } from "./focus.js";
import { firstUnread } from "./reader.js";

let toastTimer = 0;

/** @param {string} text */
export function complain(text) {
  const toast = byId("toast");
  toast.textContent = text;
  toast.togglePopover(false);
  toast.togglePopover(true);
  announce(text);
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => toast.togglePopover(false), 3000 + 40 * text.length);
}

/** The rules are fetched each time, since what a seat may read grows as it plays. */
async function openRules() {
  const response = await fetch(`${location.pathname}/rules`).catch(() => null);
  if (!response?.ok) return complain("The rules could not be fetched. Try again in a moment.");
  byId("rules-text").innerHTML = await response.text();
  document.getElementById(`rule-${byId("state").dataset.rule}`)?.scrollIntoView();
}

async function askAdvice() {
  byId("advice-text").replaceChildren();
  const response = await fetch(`${location.pathname}/advice`).catch(() => null);
  if (response?.ok) byId("advice-text").innerHTML = await response.text();
}

/** @param {string} before the number of the entry that they come before, or "" for the latest */
async function listPassages(before) {
  const response = await fetch(`${location.pathname}/passages?before=${before}`).catch(() => null);
  if (!response?.ok) return complain("The passages could not be fetched. Try again in a moment.");
  const html = await response.text();
  keepingFocus(() => (byId("passages").innerHTML = html));
}

/** A form that leaves the page comes back with its sheet in the address. */
export function openNamedSheet() {
  const sheet = document.getElementById(location.hash.slice(1));
  if (!sheet?.matches("[popover]")) return;
  history.replaceState(history.state, "", location.pathname);
  sheet.showPopover();
}

/** The id of a fold that a button has asked for, until its sheet is filled in. */
let asked = "";

export function unfoldAsked() {
  const fold = document.getElementById(asked);
  if (!fold) return;
  fold.setAttribute("open", "");
  asked = "";
}

export function enableSheets() {
  on("click", "[data-unfolds]", (button) => {
    asked = button.dataset.unfolds ?? "";
    unfoldAsked();
  });
  on("click", "[popovertarget=strike]:not([popovertargetaction])", () => listPassages(firstUnread() ?? ""));
  // The list goes with its sheet, since it may quote words that have since been struck.
  byId("strike").addEventListener(
    "toggle",
    () => byId("strike").matches(":popover-open") || byId("passages").replaceChildren(),
  );
  on("click", "[data-before]", (button) => listPassages(button.dataset.before ?? ""));
  on("click", "#open-advice", askAdvice);
  // A sheet that is opened from another takes its place, or it would close with that one.
  on("click", ":popover-open [popovertarget]:not([popovertargetaction])", (opener, event) => {
    const sheet = byId(opener.getAttribute("popovertarget") ?? "");
    if (opener.closest(":popover-open")?.contains(sheet)) return;
    event.preventDefault();
    closeSheets();
    sheet.showPopover();
  });
  on("click", "[popovertarget=rules]:not([popovertargetaction])", openRules);
}
