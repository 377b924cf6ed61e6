// Turns a button or a form into the move that it stands for.
import { all, inputs, on } from "./dom.js";
import { touch } from "./drafts.js";
import { complain } from "./sheets.js";

/**
 * A row whose first text is blank is not in use.
 * @param {Element} control
 */
export function inUse(control) {
  const row = control.closest("[data-row]");
  return !row || inputs("input", row)[0].value.trim() !== "";
}

/**
 * Starts from the listed move, and fills in each control by its name. A blank line keeps the default.
 * @param {HTMLElement} source
 * @param {HTMLElement | null} [submitter]
 * @returns {import("./link.js").Move}
 */
export function moveOf(source, submitter) {
  const [pick] = all("[data-refill]:checked", source);
  const move = JSON.parse(submitter?.dataset.move ?? pick?.dataset.refill ?? source.dataset.move ?? "");
  const lists = new Set();
  for (const control of inputs("[name]", source)) {
    const path = control.name.split(".");
    const key = /** @type {string} */ (path.pop());
    const parent = path.reduce((object, step) => (object[step] ??= {}), move);
    const isList = "list" in control.dataset;
    if (isList && !lists.has(control.name)) parent[key] = [];
    lists.add(control.name);
    const ticks = control.type === "checkbox" || control.type === "radio";
    if (control.type === "checkbox" && !isList) parent[key] = control.checked;
    else if ((ticks && !control.checked) || !inUse(control) || (control.value === "" && control.tagName === "INPUT"))
      continue;
    else {
      const value = ticks
        ? JSON.parse(control.value)
        : control.type === "number"
          ? Number(control.value)
          : control.value;
      if (isList) parent[key].push(value);
      else parent[key] = value;
    }
  }
  return move;
}

// A form that leaves the page, and is no move, can ask first too.
on("submit", "form[action][data-confirm]", (form, event) => confirm(form.dataset.confirm) || event.preventDefault());

// One that takes long says so.
on("submit", "form[data-waits]", (form) => (all("button", form)[0].textContent = form.dataset.waits ?? ""));

// Fills a form from its ideas: sets of values for its controls, of which one is drawn from each list.
on("click", "[data-ideas]", async (button) => {
  const form = /** @type {HTMLFormElement} */ (button.closest("form"));
  const response = await fetch(`${location.pathname}/ideas`).catch(() => null);
  if (!response?.ok) return complain("The ideas could not be fetched. Try again in a moment.");
  /** @type {Record<string, string>[][]} */
  const lists = await response.json();
  for (const list of lists) {
    for (const [name, value] of Object.entries(list[Math.floor(Math.random() * list.length)])) {
      for (const control of /** @type {HTMLInputElement[]} */ (all(`[name="${name}"]`, form))) {
        if (control.type === "radio") control.checked = String(JSON.parse(control.value)) === value;
        else control.value = value;
      }
    }
  }
  all("input", form)[0].dispatchEvent(new Event("input", { bubbles: true }));
});

on("click", "[data-earlier]", (button) => {
  const item = /** @type {HTMLElement} */ (button.closest("li"));
  if (item.previousElementSibling) item.after(item.previousElementSibling);
  touch(button);
});
