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
 * Is `all` for a table's page without its story, which grows long and has no controls of the game.
 * @param {string} selector
 */
export function outsideStory(selector) {
  const around = (/** @type {Element} */ inner) =>
    /** @type {HTMLElement[]} */ ([...(inner.parentElement?.children ?? [])].filter((part) => part !== inner));
  const stage = byId("stage");
  const frame = [/** @type {Element} */ (stage.parentElement), byId("scroll"), stage].flatMap(around);
  return frame.flatMap((part) => [...(part.matches(selector) ? [part] : []), ...all(selector, part)]);
}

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
  if (!handlers.has(type)) document.addEventListener(type, dispatch);
  handlers.set(type, [...(handlers.get(type) ?? []), { selector, handle }]);
}

/** @type {Map<string, {selector: string, handle: (element: HTMLElement, event: Event) => void}[]>} by type */
const handlers = new Map();

/** @param {Event} event */
function dispatch(event) {
  for (const { selector, handle } of handlers.get(event.type) ?? []) {
    const element = event.target instanceof Element ? event.target.closest(selector) : null;
    if (element instanceof HTMLElement) handle(element, event);
  }
}

/** @param {string} html */
export const fragment = (html) => Object.assign(document.createElement("template"), { innerHTML: html }).content;

/** @param {Element} element */
export const laidOut = (element) => element.getClientRects().length > 0;

export const calm = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/**
 * Puts off work that nobody is waiting to see.
 * @param {() => void} work
 */
export function afterPaint(work) {
  if (document.hidden) work();
  else requestAnimationFrame(() => setTimeout(work));
}

/**
 * Has a screen reader say something.
 * @param {string} text
 */
export function announce(text) {
  const announcer = byId("announcer");
  const words = announcer.appendChild(document.createElement("p"));
  if (announcer.children.length > 30) announcer.firstElementChild?.remove();
  afterPaint(() => (words.textContent = text));
}
