// Puts the evidence board in the reader's own order. The server lists the order that each theory gives.
import { all, on } from "./dom.js";

/** @typedef {{ words: string, order: number[], next: number, rule: number }} Theory */

/** The number of the theory that was chosen, 0 for an order made by hand, or null until the reader has chosen. */
let rule = /** @type {number | null} */ (null);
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
const chosenRule = () => rule ?? Number(document.getElementById("evidence")?.dataset.standing);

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
  const [forecast] = all(".forecast");
  if (!forecast) return;
  const theory = theories().find((other) => other.rule === chosenRule());
  arrange(theory?.order ?? byHand);
  for (const sorter of all("[data-theories]")) {
    const at = theoriesOf(sorter).findIndex((other) => other.rule === theory?.rule);
    sorter.ariaPressed = String(at >= 0);
    sorter.classList.toggle("reversed", at > 0);
    for (const fact of all(`[data-fact=${sorter.dataset.sorts}]`)) fact.classList.toggle("sorted", at >= 0);
  }
  for (const row of rows()) {
    row.classList.toggle("next", whoIs(row) === theory?.next);
    all("button", row)[0].ariaPressed = String(whoIs(row) === lifted);
  }
  forecast.hidden = !theory?.next;
  all("small", forecast)[0].textContent = `${theory?.words}.`;
  all("bdi", forecast)[0].textContent = all(".suspects > .next")[0]?.dataset.called ?? "";
  for (const stake of all("[data-stakes]")) {
    stake.dataset.move = JSON.stringify({ ...JSON.parse(stake.dataset.stakes ?? ""), rule: theory?.rule });
  }
}

/** @param {number} who */
function swap(who) {
  if (lifted && lifted !== who) {
    byHand = rows().map((row) => ({ [who]: lifted, [lifted]: who })[whoIs(row)] ?? whoIs(row));
    rule = theories().find(({ order }) => String(order) === String(byHand))?.rule ?? 0;
  }
  lifted = lifted ? 0 : who;
}

export function enableEvidence() {
  on("click", "[data-theories]", (sorter) => {
    const [forward, backward] = theoriesOf(sorter);
    rule = chosenRule() === forward.rule ? backward.rule : forward.rule;
    showEvidence();
  });
  on("click", ".suspects > li", (row) => {
    swap(whoIs(row));
    showEvidence();
  });
  showEvidence();
}
