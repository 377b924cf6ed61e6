// New scenes, people and threads, copies of Vigil's own scenes, and taking a part out.
import { byId, inputs } from "../dom.js";
import { focus } from "./editor.js";
import { beforeOpening, choice, count, field, fill, heading, make, replace } from "./elements.js";
import { nameOf } from "./outline.js";
import { indented, without } from "./parts.js";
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

const threads = () => state.outline.parts.filter((part) => part.list === "threads");

/**
 * @param {string} label
 * @param {number} thread Its place among the draft's, or -1.
 */
function home(label, thread) {
  const radio = { type: "radio", name: "home", value: thread, defaultChecked: thread < 0 };
  return make("label.chip", Object.assign(make("input.sr"), radio), label);
}

/** @param {import("./server.js").Moment} moment */
function addScene(moment) {
  const chosen = Number(inputs(":checked", byId("homes"))[0].value);
  const scenes = scenesFor(moment);
  if (chosen < threads().length) {
    add("scenes", scenes, threads()[chosen]);
  } else {
    const steps = scenes.map((scene) => "\n  - " + indented(scene, 4)).join("");
    add("threads", [`id: ${unused("new-thread")}\ntitle: A new thread\nscenes:${steps}`]);
  }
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

async function search() {
  const game = guide()?.game;
  if (!game) return fill("own-about", noGuide);
  try {
    const found = await ask("search", { game, words: field("own-words").value });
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
