// The server's jobs, and the shapes of its answers.
import { byId } from "../dom.js";
import { field } from "./elements.js";

/**
 * @typedef {{name: string, about: string, values?: string[]}} Word
 * @typedef {Word & {given: string[] | null, keys: Word[] | null, choiceKeys: Word[] | null, template: string[]}} Moment
 * @typedef {{game: string, title: string, starter: string, person: string, moments: Moment[], forms: string[],
 *   keys: Record<string, Word[]>, values: Word[], traits: Word[]}} Guide
 * @typedef {{line?: number, cause: string}} Fault
 * @typedef {{text: string, when: string}} Passage
 * @typedef {{key: string, text: Passage[] | null}} Outcome
 * @typedef {{label: string, price: string, when: string, rolled: boolean, outcomes: Outcome[] | null}} Choice
 * @typedef {{picture: string, alt: string, cast: {role: string, name: string, you: boolean}[] | null,
 *   text: Passage[] | null, choices: Choice[] | null, keys: Outcome[] | null, needs: string[] | null,
 *   sets: {written: string, secret: boolean}[] | null}} Preview
 * @typedef {{faults: Fault[] | null, facts: Word[] | null, personFacts: Word[] | null, preview: Preview | null}} Checked
 * @typedef {{games: number, told: {id: string, games: number, why?: string}[]}} Report
 */

export const root = document.body.dataset.root ?? "";

/** Why a job was not done. `passing` is true if asking again later may be enough. */
export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {boolean} passing
   */
  constructor(message, passing) {
    super(message);
    this.passing = passing;
  }
}

/** The server's password, once it has been typed. It is not stored. */
export let password = "";

/** @param {() => void} resume Is called each time that a password is typed. */
export function onPassword(resume) {
  byId("unlock").addEventListener("submit", (event) => {
    event.preventDefault();
    password = field("password").value;
    byId("unlock").hidden = true;
    resume();
  });
}

/**
 * @param {string} job
 * @param {object} [request]
 */
export async function ask(job, request) {
  // A wrong password is not sent twice, since each guess counts against the address.
  if (!byId("unlock").hidden) throw new Refusal("Type this server’s password first.", false);
  const options = request && { method: "POST", body: JSON.stringify({ ...request, password }) };
  let response, answer;
  try {
    response = await fetch(`${root}/workshop/${job}`, { ...options, headers: { "Content-Type": "application/json" } });
    answer = await response.json();
  } catch {
    throw new Refusal("The server cannot be reached.", true);
  }
  if (response.ok) return answer;
  if (answer.code === "password_needed" || answer.code === "wrong_password") {
    byId("locked").textContent = password ? answer.detail : "Checks and games need this server’s password.";
    byId("unlock").hidden = false;
    throw new Refusal("Type this server’s password first.", false);
  }
  throw new Refusal(answer.detail, response.status === 429 || response.status === 503);
}
