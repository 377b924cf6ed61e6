// The open scene as a player would read it, and the facts that it needs and sets.
import { byId } from "../dom.js";
import { fill, heading, icon, make } from "./elements.js";
import { root } from "./server.js";
import { on, scene, state, tell } from "./state.js";

/** @import { Choice, Outcome, Passage, Preview } from "./server.js" */

/** @param {string} when */
const condition = (when) => when && make("small.only", "Only when ", make("code", when));

/** @param {Passage} passage */
function paragraph({ text, when }) {
  const pieces = text.split(/\*([^*]+)\*/).map((piece, i) => (i % 2 ? make("em", piece) : piece));
  return make("p.prose", condition(when), ...pieces);
}

/** @param {Outcome} outcome */
const outcome = ({ key, text }) => make("div.outcome", make("p.label", key), ...(text ?? []).map(paragraph));

/** @param {Choice} choice */
function deed({ label, price, when, rolled, outcomes }) {
  const words = make("span", make("b", label), price && make("small.danger", price), condition(when));
  const summary = make("summary", words, make("span.roll", rolled ? "Dice" : "No roll"));
  return make("details.deed", summary, ...(outcomes ?? []).map(outcome));
}

/**
 * @param {Preview} preview
 * @param {string} title
 */
function page({ picture, alt, text, choices, keys }, title) {
  const image = Object.assign(make("img"), { src: root + picture, alt });
  const parts = [...(text ?? []).map(paragraph), ...(choices ?? []).map(deed), ...(keys ?? []).map(outcome)];
  return make("article.leaf", image, make("div", make("h3.label", title), ...parts));
}

/** @param {Preview} preview */
function paintUses({ needs, sets }) {
  const list = (/** @type {HTMLElement[]} */ chips) => make("dd", ...chips, !chips.length && "Nothing");
  const set = (sets ?? []).map(({ written, secret }) =>
    secret ? make("code.secret", icon("shut"), make("span.sr", "Secret: "), written) : make("code", written),
  );
  const needed = (needs ?? []).map((need) => make("code", need));
  fill("uses", make("h2.label", "Facts"), make("dl", make("dt", "Needs"), list(needed), make("dt", "Sets"), list(set)));
}

/** What is on the page. It is left there while it holds, with any choice that has been opened. */
let painted = "";

function paint() {
  const open = scene();
  const preview = open && state.previews.get(open.id);
  const faulty = state.faults.length > 0;
  const cast = preview?.cast?.map(({ role, name, you }) => `${name} as {${role}}${you ? ", playing alone" : ""}`);
  const about = cast ? `Sample cast: ${cast.join("; ")}.` : preview && "This scene has no roles.";
  fill("sample-cast", preview && faulty ? "As it read before the draft’s faults." : about);
  const next = JSON.stringify(preview ? [preview, open.id] : [!open, faulty]);
  if (next === painted) return;
  painted = next;
  if (preview) {
    fill("preview", page(preview, `${open.keys.at} · ${heading(open.id)}`));
    return paintUses(preview);
  }
  const waiting = faulty ? "Mend the draft’s faults to read this scene." : "It is shown once it has been checked.";
  fill("preview", make("p.empty", open ? waiting : "Open a scene to read it here."));
  fill("uses");
}

on(["changed", "learned"], paint);
byId("recast").addEventListener("click", () => {
  state.seed++;
  tell("changed");
});
