// What a person has put into a form and not yet sent. It is held by what each control means, not by where it
// stands, since picks come and go, and so can the whole form.
import { all, inputs, on, outsideStory } from "./dom.js";

/** @typedef {{values: Map<string, string | boolean>, orders: Map<string, string[]>, sheets: string[]}} Draft */

/** @type {Map<string, Draft>} by the id of the form */
const drafts = new Map();

/** @param {Element} control */
const draftOf = (control) => drafts.get(control.closest("form")?.id ?? "");

/** @param {Element} control */
export function touch(control) {
  const form = control.closest("form[data-move]");
  if (!form || drafts.has(form.id)) return;
  const around = outsideStory("[data-lazy]").filter((sheet) => sheet.contains(form));
  drafts.set(form.id, { values: new Map(), orders: new Map(), sheets: around.map((sheet) => sheet.id) });
}

/** The ids of the sheets that a form with a draft lies in. */
export const draftedSheets = () => [...drafts.values()].flatMap((draft) => draft.sheets);

/**
 * Whether a control holds typing, which an update must leave alone or the caret would jump.
 * @param {Element} control
 */
export const isTypedIn = (control) =>
  control.matches("textarea, [type=text], [type=number]") && draftOf(control) !== undefined;

/**
 * Hands a form back to the server, once its move is made.
 * @param {Element} form
 */
export function forget(form) {
  drafts.delete(form.id);
  if (form instanceof HTMLFormElement) form.reset();
}

/** Drops the drafts of forms that are no longer offered. */
export function forgetAbsent() {
  for (const id of drafts.keys()) if (!document.getElementById(id)) drafts.delete(id);
}

/**
 * A form's controls, each with a key that says what it means. Radio buttons of one name share theirs.
 * @param {Element} form
 */
function keyed(form) {
  const controls = inputs("[name]:not([type=hidden])", form);
  return controls.map((control) => {
    const { name, type, value } = control;
    const place = controls.filter((other) => other.name === name).indexOf(control);
    return { control, key: type === "radio" ? name : `${name} ${type === "checkbox" ? value : place}` };
  });
}

/** The forms on the page that have a draft. */
const drafted = () =>
  [...drafts].flatMap(([id, draft]) => {
    const form = document.getElementById(id);
    return form ? [{ form, ...draft }] : [];
  });

function save() {
  for (const { form, values, orders } of drafted()) {
    for (const { control, key } of keyed(form)) {
      if (control.type === "checkbox") values.set(key, control.checked);
      else if (control.type !== "radio" || control.checked) values.set(key, control.value);
    }
    for (const list of all(".ordering", form)) {
      const items = inputs("input", list);
      if (items.length)
        orders.set(
          items[0].name,
          items.map((item) => item.value),
        );
    }
  }
}

/**
 * Puts a list in the order that the person gave it, with newcomers last.
 * @param {Element} list
 */
export function arrange(list) {
  const items = inputs("input", list);
  const order = draftOf(list)?.orders.get(items[0]?.name) ?? [];
  const placed = order.flatMap((value) => items.filter((item) => item.value === value));
  if (placed.some((item, i) => item !== items[i])) list.prepend(...placed.flatMap((item) => item.closest("li") ?? []));
}

/** @param {Element[]} stayed the forms that were on the page before */
function restore(stayed) {
  for (const { form, values } of drafted()) {
    for (const { control, key } of keyed(form)) {
      const value = values.get(key);
      if (value === undefined) continue;
      if (typeof value === "boolean") control.checked = value;
      else if (control.type === "radio") {
        control.checked = control.value === value;
        // If the pick has gone, the person must pick again, or the default would be sent in its place.
        control.required = !inputs("[type=radio]", form).some((other) => other.name === key && other.value === value);
      } else if (control.value !== value) control.value = value;
    }
    all(".ordering", form).forEach(arrange);
    if (!stayed.includes(form)) form.closest("details")?.setAttribute("open", "");
  }
}

/**
 * Changes the page, and puts every draft back into its form.
 * @param {() => void} change
 */
export function keepingDrafts(change) {
  const before = drafted().map(({ form }) => form);
  save();
  change();
  restore(before);
}

on("input", "form", touch);
