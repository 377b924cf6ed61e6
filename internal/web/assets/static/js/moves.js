// Sends the move of a button or a form. A tap either counts, or is told why it did not.
import { takeNarration } from "./composer.js";
import { all, byId, on, outsideStory } from "./dom.js";
import { forget, forgetAbsent } from "./drafts.js";
import { closeSheets, keepingFocus } from "./focus.js";
import { moveOf } from "./forms.js";
import { flyCounter } from "./motion.js";
import { behind, noteMove } from "./reader.js";
import { complain } from "./sheets.js";

/** Within this many milliseconds of a tap, another may be a slip, onto a button that has just changed. */
const DOUBLE_TAP = 350;
/** No finger taps twice on purpose within this many. */
const BOUNCE = 80;

/**
 * What must be asked before a move is sent, if anything.
 * @param {HTMLElement} source
 * @param {HTMLElement | null} [submitter]
 */
function questionOf(source, submitter) {
  const { undo } = byId("state").dataset;
  if ("takesBack" in source.dataset) return undo && `Take this back?\n\n${undo}`;
  return submitter?.dataset.confirm ?? source.dataset.confirm;
}

/**
 * @param {import("./link.js").Send} send
 * @returns {() => void} what to call after each message from the server
 */
export function enableMoves(send) {
  let busy = false;
  let last = { at: -Infinity, move: "" };
  /** @type {string[]} The moves of counters that were tapped while another move was unanswered. */
  let queued = [];

  /**
   * Sends a move. If it is careful and would end the game, the person is asked whether they mean that.
   * @param {import("./link.js").Move} move
   * @param {() => void} made
   */
  function deliver(move, made) {
    busy = true;
    send(move, (error) => {
      busy = false;
      outsideStory(".taken").forEach((control) => control.classList.remove("taken"));
      if (!error) return made();
      queued = [];
      if (error.code !== "ends_game") complain(error.detail);
      else if (confirm(`${error.detail} Go on?`)) deliver({ ...move, careful: undefined }, made);
    });
  }

  /**
   * Makes a move at the step that the page is showing.
   * @param {HTMLElement} source
   * @param {HTMLElement | null} [submitter]
   */
  function play(source, submitter) {
    const ofGame = !source.closest("[data-table]");
    const takesBack = "takesBack" in source.dataset;
    if (ofGame && behind()) return complain("The story has gone on. Read on first.");
    if (takesBack && behind()) return complain("Read on first, to see what you would take back.");
    const question = questionOf(source, submitter);
    if (question && !confirm(question)) return;
    const move = moveOf(source, submitter);
    const narration = ofGame && !source.closest("[data-silent]") && move.text === undefined ? takeNarration() : null;
    if (narration) move.text = narration.text;
    if (ofGame || takesBack) move.step ??= Number(byId("state").dataset.step);
    if (source.closest("[data-careful]")) move.careful = true;
    const closes = source.closest(":popover-open") && !source.closest("[data-stay]");
    flyCounter(source);
    (submitter ?? source).classList.add("taken");
    deliver(move, () => {
      narration?.sent();
      forget(source);
      if (ofGame) {
        forgetAbsent();
        noteMove();
      }
      if (closes) keepingFocus(closeSheets);
    });
  }

  /**
   * @param {HTMLElement} source
   * @param {Event} event
   */
  function tap(source, event) {
    event.preventDefault();
    const { move = "", flies, urgent } = source.dataset;
    const gap = event.timeStamp - last.at;
    const again = move === last.move;
    if (again && gap < BOUNCE) return;
    // Counters are spent in runs, so the same one again is meant.
    const slip = gap < DOUBLE_TAP && !(flies && again);
    if (urgent !== undefined) send(moveOf(source), (error) => error && complain(error.detail));
    else if (slip) return complain("That tap came right after another, so it was not counted.");
    else if (!busy) play(source, /** @type {SubmitEvent} */ (event).submitter);
    else if (flies) queued.push(move);
    else return complain("Your last move is still on its way, so this one was not made.");
    last = { at: event.timeStamp, move };
  }

  on("click", "button[data-move]:not([type=submit])", tap);
  on("submit", "form[data-move]", tap);
  // A choice comes up where this button was.
  on("click", "#read-on", (_, event) => (last = { at: event.timeStamp, move: "" }));

  return () => {
    if (busy || !queued.length) return;
    const move = queued.shift();
    const button = all("button[data-flies]").find((other) => other.dataset.move === move);
    if (button) play(button);
    else complain("No more can go there, so the last taps were not counted.");
    if (!busy) queued = [];
  };
}
