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

const WORDS = "[name=words], [name=stages]";

/**
 * Fills a form afresh from the move that goes with a pick, unless its words are no longer the pack's.
 * @param {HTMLFormElement} form
 * @param {HTMLElement} picked
 * @returns {boolean} whether it did
 */
function refill(form, picked) {
  const [words] = inputs(WORDS, form);
  const moveFor = (/** @type {HTMLElement} */ pick) => JSON.parse(pick.dataset.refill ?? "null");
  const move = moveFor(picked);
  if (!move || !all("[data-refill]", form).some((pick) => moveFor(pick)[words.name] === words.value)) return false;
  words.value = move[words.name];
  for (const tick of inputs("[type=radio], [type=checkbox]", form)) {
    const given = move[tick.name];
    const isFlag = tick.type === "checkbox" && !("list" in tick.dataset);
    tick.checked = isFlag ? Boolean(given) : [given].flat().includes(JSON.parse(tick.value));
  }
  return true;
}

// Words that were filled in about one person follow the pick of another. Once they have been edited, only the name does,
// and only in their first paragraph.
on("change", "form[data-move] :is([name=who], [name=seer])", (picked) => {
  const form = /** @type {HTMLFormElement} */ (picked.closest("form"));
  /** @param {Element | undefined} pick */
  const nameOf = (pick) => pick?.closest("label")?.textContent?.trim() ?? "";
  const [was, now] = [
    form.dataset.about ?? nameOf(all(`[name=${picked.getAttribute("name")}][checked]`, form)[0]),
    nameOf(picked),
  ];
  form.dataset.about = now;
  if (refill(form, picked) || !was) return;
  for (const words of inputs(WORDS, form)) {
    const [opening, ...rest] = words.value.split("\n");
    words.value = [opening.split(was).join(now), ...rest].join("\n");
  }
});
