// Puts the evidence board in the reader's own order. The server lists the order that each theory gives.
import { all, on, outsideStory } from "./dom.js";

/** @typedef {{ words: string, order: number[], next: number, rule: number }} Theory */

/** The number of the theory that was chosen, 0 for an order made by hand, or null until the reader has chosen. */
let rule = /** @type {number | null} */ (null);
/** The number of the group's theory, as the board last showed it. */
let standing = 0;
/** @type {number[]} */
let byHand = [];
/** Whoever waits to be swapped. */
let lifted = 0;

/** @type {(sorter: HTMLElement) => Theory[]} */
const theoriesOf = (sorter) => JSON.parse(sorter.dataset.theories ?? "");
const theories = () => all("[data-theories]").flatMap(theoriesOf);
const rows = () => all(".suspects > li");
/** @param {HTMLElement} row */
const whoIs = (row) => Number(row.dataset.who);
const standingRule = () => Number(document.getElementById("evidence")?.dataset.standing);
const chosenRule = () => rule ?? standingRule();

/** @param {number[]} order newcomers, who are not in it, go last */
function arrange(order) {
  /** @param {HTMLElement} row */
  const rank = (row) => order.indexOf(whoIs(row)) + 1 || order.length + whoIs(row);
  const focused = /** @type {HTMLElement} */ (document.activeElement);
  const sorted = rows().sort((a, b) => rank(a) - rank(b));
  if (rows().every((row, i) => row === sorted[i])) return;
  all(".suspects")[0].append(...sorted);
  focused.focus({ preventScroll: true });
}

export function showEvidence() {
  const [forecast] = outsideStory(".forecast");
  if (!forecast) return;
  // The reader's own order gives way whenever the group's theory changes.
  if (standing !== standingRule()) [standing, rule] = [standingRule(), null];
  const theory = theories().find((other) => other.rule === chosenRule());
  arrange(theory?.order ?? byHand);
  for (const sorter of all("[data-theories]")) {
    const at = theoriesOf(sorter).findIndex((other) => other.rule === theory?.rule);
    sorter.ariaPressed = String(at >= 0);
    sorter.classList.toggle("reversed", at > 0);
    for (const fact of all(`[data-fact=${sorter.dataset.sorts}]`)) fact.classList.toggle("sorted", at >= 0);
  }
  for (const row of rows()) {
    row.classList.toggle("next", whoIs(row) === theory?.next && !all(".gone", row)[0]);
    all("button", row)[0].ariaPressed = String(whoIs(row) === lifted);
  }
  forecast.hidden = !all(".suspects > .next")[0];
  all("small", forecast)[0].textContent = `${theory?.words}.`;
  all("bdi", forecast)[0].textContent = all(".suspects > .next")[0]?.dataset.called ?? "";
  for (const part of all("[data-stakes], [data-stakes] + small")) part.hidden = chosenRule() === standingRule();
  for (const stake of all("[data-stakes]")) {
    stake.dataset.move = JSON.stringify({ ...JSON.parse(stake.dataset.stakes ?? ""), rule: theory?.rule });
  }
}

/** @param {number[]} order */
function orderByHand(order) {
  byHand = order;
  rule = theories().find((theory) => String(theory.order) === String(order))?.rule ?? 0;
}

/** @param {number} who */
function swap(who) {
  if (lifted && lifted !== who) {
    orderByHand(rows().map((row) => ({ [who]: lifted, [lifted]: who })[whoIs(row)] ?? whoIs(row)));
  }
  lifted = lifted ? 0 : who;
}

/**
 * Has someone follow the pointer through the order until it lets go.
 * @param {HTMLElement} grip
 * @param {PointerEvent} press
 */
function drag(grip, press) {
  const who = whoIs(/** @type {HTMLElement} */ (grip.closest("li")));
  const [list] = all(".suspects");
  const dropped = new AbortController();
  const { signal } = dropped;
  /** @param {PointerEvent} event */
  const follow = ({ clientY }) => {
    const others = rows().filter((row) => whoIs(row) !== who);
    const above = others.filter((row) => row.getBoundingClientRect().y + row.offsetHeight / 2 < clientY);
    const order = others.map(whoIs);
    order.splice(above.length, 0, who);
    orderByHand(order);
    showEvidence();
  };
  const drop = () => {
    dropped.abort();
    lifted = 0;
    showEvidence();
  };
  list.setPointerCapture(press.pointerId); // A row loses the pointer whenever it is moved.
  list.addEventListener("pointermove", follow, { signal });
  list.addEventListener("pointerup", drop, { signal });
  list.addEventListener("pointercancel", drop, { signal });
  lifted = who;
  showEvidence();
}

export function enableEvidence() {
  on("click", "[data-theories]", (sorter) => {
    const [forward, backward] = theoriesOf(sorter);
    rule = chosenRule() === forward.rule ? backward.rule : forward.rule;
    showEvidence();
  });
  on("pointerdown", ".suspects .grip", (grip, press) => drag(grip, /** @type {PointerEvent} */ (press)));
  on("click", ".suspects > li", (row) => {
    swap(whoIs(row));
    showEvidence();
  });
  showEvidence();
}
