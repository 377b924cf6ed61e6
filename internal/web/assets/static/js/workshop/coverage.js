// How often simulated games told each scene.
import { byId } from "../dom.js";
import { focus } from "./editor.js";
import { button, count, fill, icon, make } from "./elements.js";
import { sentence } from "./faults.js";
import { nameOf } from "./outline.js";
import { ask, Refusal } from "./server.js";
import { on, scene, show, state, tell } from "./state.js";

/** What is said in place of the last trial's seed: that one is running, or why it could not. */
let news = "";
let running = false;

async function run() {
  if (running) return;
  const { draft } = state;
  const [text, seed] = [draft.text, (state.trial?.seed ?? 0) + 1];
  [running, news] = [true, "Playing…"];
  paint();
  try {
    const report = await ask("try", { draft: text, seed });
    if (draft === state.draft) state.trial = { report, text, seed };
    news = "";
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    news = error.message.split("\n")[0];
  } finally {
    running = false;
    tell("learned");
  }
}

/**
 * @param {number} told
 * @param {number} games
 */
function share(told, games) {
  const meter = make("div.tally");
  meter.style.setProperty("--told", `${(100 * told) / games}%`);
  const percent = make("b", `Told in ${Math.ceil((100 * told) / games)}%`);
  return make("div.portion", make("p", percent, `This scene came up in ${count(told, "game")}`), meter);
}

/** @param {{id: string, why?: string}} untold */
function never({ id, why = "" }) {
  const find = () => state.outline.parts.find((part) => part.list === "scenes" && part.id === id);
  const open = () => {
    show(find());
    focus();
  };
  const part = find();
  return (
    part &&
    button(".untold", open, icon("never"), make("span", make("b", `Never told: ${nameOf(part)}`), sentence(why)))
  );
}

function paint() {
  const { trial } = state;
  const stale = trial?.text === state.draft.text ? "" : " · the draft has changed since";
  fill("trial-title", trial ? `In ${count(trial.report.games, "simulated game")}` : "Simulated games");
  fill("trial-about", news || (trial ? `Seed ${trial.seed}${stale}` : "See how often each scene is told."));
  const told = trial?.report.told ?? [];
  const own = told.find(({ id }) => id === scene()?.id);
  fill(
    "coverage",
    trial && own && share(own.games, trial.report.games || 1),
    trial && told.every(({ games }) => games) && make("p.good", icon("check"), "Every scene was told."),
    ...told.filter(({ games }) => !games).map(never),
  );
}

on(["changed", "learned"], paint);
on(["changed"], () => running || (news = ""));
byId("try").addEventListener("click", run);
