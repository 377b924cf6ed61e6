// Every text is added as text, so nothing that an author writes can become markup.
import { byId } from "../dom.js";

/** @typedef {Node | string | false | null | undefined} Child */

/** @param {Child[]} children */
const present = (children) => children.flatMap((child) => (child ? [child] : []));

/**
 * @param {string} selector A tag, and any classes after dots.
 * @param {Child[]} children
 */
export function make(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes.filter(Boolean));
  element.append(...present(children));
  return element;
}

/**
 * @param {string} classes Each after a dot.
 * @param {() => void} press
 * @param {Child[]} children
 */
export function button(classes, press, ...children) {
  const element = make("button" + classes, ...children);
  element.addEventListener("click", press);
  return element;
}

/**
 * A button in a sheet, which it closes.
 * @param {string} label
 * @param {string} about
 * @param {() => void} press
 */
export function choice(label, about, press) {
  const closing = () => {
    /** @type {HTMLElement | null} */ (element.closest("[popover]"))?.hidePopover();
    press();
  };
  const element = button(".choice", closing, make("b", label), make("small", about));
  return element;
}

/** @param {string} name */
export function icon(name) {
  const [svg, use] = ["svg", "use"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
  svg.setAttribute("class", "icon");
  svg.setAttribute("aria-hidden", "true");
  use.setAttribute("href", `${document.body.dataset.icons}#${name}`);
  svg.append(use);
  return svg;
}

/**
 * @param {string} id
 * @param {Child[]} children
 */
export const replace = (id, ...children) => byId(id).replaceChildren(...present(children));

/**
 * Replaces what an element holds, unless it would look the same. So a screen reader does not say it again, and a button
 * is not taken away in the middle of a click.
 * @param {string} id
 * @param {Child[]} children
 */
export function fill(id, ...children) {
  if (make("div", ...children).innerHTML !== byId(id).innerHTML) replace(id, ...children);
}

/** @param {string} id */
export const field = (id) => /** @type {HTMLInputElement} */ (byId(id));

/**
 * @param {string} id A sheet's.
 * @param {() => void} paint
 */
export function beforeOpening(id, paint) {
  byId(id).addEventListener("beforetoggle", (event) => event.newState === "open" && paint());
}

/**
 * @param {number} n
 * @param {string} noun
 */
export const count = (n, noun) => `${n} ${noun}${n === 1 ? "" : "s"}`;

/**
 * An id as a heading.
 * @param {string} id
 */
export const heading = (id) => id.charAt(0).toUpperCase() + id.slice(1).replace(/[-_]/g, " ");

/** @param {number} time */
export const when = (time) => new Date(time).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
