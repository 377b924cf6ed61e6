/**
 * An element that the page always has.
 * @param {string} id
 */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @param {string} selector
 * @param {ParentNode} [within]
 */
export const all = (selector, within = document) =>
  /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);

/**
 * @param {string} selector
 * @param {ParentNode} within
 */
export const inputs = (selector, within) => /** @type {HTMLInputElement[]} */ (all(selector, within));

/**
 * Handles an event on whatever matches, now or after the page has changed.
 * @param {string} type
 * @param {string} selector
 * @param {(element: HTMLElement, event: Event) => void} handle
 */
export function on(type, selector, handle) {
  document.addEventListener(type, (event) => {
    const element = event.target instanceof Element ? event.target.closest(selector) : null;
    if (element instanceof HTMLElement) handle(element, event);
  });
}

/** @param {string} html */
export const fragment = (html) => Object.assign(document.createElement("template"), { innerHTML: html }).content;

/** @param {Element} element */
export const laidOut = (element) => element.getClientRects().length > 0;

export const calm = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/**
 * Has a screen reader say something.
 * @param {string} text
 */
export function announce(text) {
  const announcer = byId("announcer");
  announcer.appendChild(document.createElement("p")).textContent = text;
  if (announcer.children.length > 30) announcer.firstElementChild?.remove();
}
