// New scenes, people and threads, copies of Vigil's own scenes, and taking a part out.
import { byId, inputs } from "../dom.js";
import { focus } from "./editor.js";
import { beforeOpening, choice, count, field, fill, heading, make, replace } from "./elements.js";
import { nameOf } from "./outline.js";
import { append, indented, outlineOf, partAt, without } from "./parts.js";
import { ask, Refusal } from "./server.js";
import { add, guide, rewrite, state } from "./state.js";

const noGuide = "The draft must name its game, as in “game: last-breath”, and the server must be in reach.";

/**
 * An id that nothing in the draft has.
 * @param {string} id
 */
function unused(id) {
  let free = id;
  for (let n = 2; state.outline.parts.some((part) => part.id === free); n++) free = id + n;
  return free;
}

/**
 * Gives a template's scenes an id of their own.
 * @param {import("./server.js").Moment} moment
 */
const scenesFor = ({ name, template }) => template.map((text) => text.replaceAll(`new-${name}`, unused(`new-${name}`)));

const threads = () => state.outline.parts.filter((part) => part.list === "threads" && part.lists.scenes);

/**
 * @param {string} label
 * @param {number} thread Its place among the draft's, or -1.
 */
function home(label, thread) {
  const radio = { type: "radio", name: "home", value: thread, defaultChecked: thread < 0 };
  return make("label.chip", Object.assign(make("input.sr"), radio), label);
}

/**
 * The new scenes take over the thread's end from its last step, or nothing would lead to them.
 * @param {import("./parts.js").Part} thread
 * @param {string[]} scenes
 */
function lengthen(thread, scenes) {
  const { from, to, indent } = thread.steps.at(-1) ?? thread;
  const before = state.draft.text;
  const step = before.slice(from, to).replace(RegExp(`\n {${indent}}ends: true *$|, ends: true(?=}$)`, "m"), "");
  const opened = before.slice(0, from) + step + before.slice(to);
  const { text, at } = append(opened, partAt(outlineOf(opened), thread.start)?.lists.scenes, "scenes", scenes);
  rewrite(text, at);
}

/** @param {import("./server.js").Moment} moment */
function addScene(moment) {
  const chosen = Number(inputs(":checked", byId("homes"))[0].value);
  const [first, ...parts] = scenesFor(moment);
  const step = first + "\nends: true";
  // A scene's parts are told with it, and are no steps of a thread.
  if (chosen >= 0 && parts.length) add("scenes", parts);
  if (chosen < 0) add("scenes", [first, ...parts]);
  else if (chosen < threads().length) lengthen(threads()[chosen], [step]);
  else add("threads", [`id: ${unused("new-thread")}\ntitle: A new thread\nscenes:\n  - ${indented(step, 4)}`]);
  focus();
}

beforeOpening("adding", () => {
  const homes = threads().map((thread, i) => home(`In “${nameOf(thread)}”`, i));
  replace("homes", home("By itself", -1), ...homes, home("In a new thread", homes.length));
  const moments = guide()?.moments.map((moment) => choice(heading(moment.name), moment.about, () => addScene(moment)));
  replace("moments", ...(moments ?? [make("p.notice", noGuide)]));
  const person = guide()?.person.replace("new_person", unused("new_person"));
  const addPerson = () => {
    add("people", [person ?? ""]);
    focus();
  };
  replace("new-person", person && choice("A person", "Someone who can come into the story.", addPerson));
});

/** @param {{id: string, at: string, opening: string, yaml: string}} found */
function copy({ id, at, opening, yaml }) {
  return choice(`${heading(id)} · ${at}`, opening, () => {
    add("scenes", [yaml.replace(/^id: .*/, `id: ${unused(id)}`)]);
    focus();
  });
}

let searches = 0;

async function search() {
  const number = ++searches;
  const game = guide()?.game;
  if (!game) return fill("own-about", noGuide);
  try {
    const found = await ask("search", { game, words: field("own-words").value });
    if (number !== searches) return;
    replace("own", ...found.map(copy));
    fill(
      "own-about",
      found.length
        ? `Here ${found.length > 1 ? "are" : "is"} ${count(found.length, "scene")}. More words find others.`
        : "No scene has all those words.",
    );
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    fill("own-about", error.message);
  }
}

beforeOpening("copying", search);
byId("search-own").addEventListener("submit", (event) => {
  event.preventDefault();
  search();
});

byId("remove").addEventListener("click", () => {
  const { part, draft } = state;
  if (!part || !confirm(`Remove “${nameOf(part)}”? Drafts will have the version before this.`)) return;
  rewrite(without(draft.text, part));
  focus();
});
