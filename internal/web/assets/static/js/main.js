// The table's page. It holds no rule: it shows what the server paints, and sends the moves that were listed.
import { enableAttention } from "./attention.js";
import { enableFaces } from "./faces.js";
import { tickClocks } from "./clock.js";
import { enableComposer, takeNarration } from "./composer.js";
import { byId, on } from "./dom.js";
import { closeSheets, keepingFocus } from "./focus.js";
import { forget, moveOf } from "./forms.js";
import { enableJournal, lastEntry, receiveEntries, showEntry, showNewest, startAfresh } from "./journal.js";
import { connect } from "./link.js";
import { flyPenny } from "./motion.js";
import { morph } from "./morph.js";
import { pacer } from "./pace.js";
import { complain, enableSheets } from "./sheets.js";
import { enableSpreads, showSpreads } from "./spread.js";
import "./site.js";

/** A second tap within this many milliseconds is a slip of the finger, not a second move. */
const DOUBLE_TAP = 350;

const pace = pacer(showEntry, (regions) => {
  morph(regions);
  if (regions.length) showNewest();
  refresh();
});
const send = connect(lastEntry, (news) => pace.add(receiveEntries(news.entries), news.regions));

function refresh() {
  showSpreads();
  tickClocks();
}

let busy = false;
let lastTap = -Infinity;

/**
 * Makes the move of a button or a form, at the step that the page is showing.
 * @param {HTMLElement} source
 * @param {Event} event
 * @param {HTMLElement | null} [submitter]
 */
function play(source, event, submitter) {
  event.preventDefault();
  const slip = event.timeStamp - lastTap < DOUBLE_TAP;
  if (busy || slip) return;
  lastTap = event.timeStamp;
  const ofGame = !source.closest("[data-table]");
  if (ofGame && pace.skip()) return;
  const question = (submitter ?? source).dataset.confirm;
  if (question && !confirm(question)) return;
  const move = moveOf(source, submitter);
  const narration = ofGame && !source.closest("[data-silent]") && move.text === undefined ? takeNarration() : null;
  if (narration) move.text = narration.text;
  if (ofGame) move.step ??= Number(byId("state").dataset.step);
  const closes = source.closest(".popup") && !source.closest("[data-stay]");
  busy = true;
  flyPenny(source);
  send(move, (error) => {
    busy = false;
    if (error) return complain(error.detail);
    narration?.sent();
    forget(source);
    if (ofGame) startAfresh();
    if (closes) keepingFocus(closeSheets);
  });
}

on("click", "button[data-move]:not([type=submit])", (button, event) => play(button, event));
on("submit", "form[data-move]", (form, event) => play(form, event, /** @type {SubmitEvent} */ (event).submitter));

enableComposer(send);
enableJournal();
enableAttention();
enableFaces(send);
enableSheets();
enableSpreads();
refresh();
morph([]);
