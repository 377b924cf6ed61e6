// The list of the draft's cast, threads and scenes, and the heading of the one that is open.
import { all, byId } from "../dom.js";
import { partOnLine } from "./checks.js";
import { focus } from "./editor.js";
import { button, count, field, fill, heading, icon, make } from "./elements.js";
import { guide, on, show, state } from "./state.js";

/** @import { Part } from "./parts.js" */

/** @param {Part} part */
export const nameOf = ({ keys, id, list }) =>
  (list !== "scenes" && (keys.title || keys.name)) || heading(id) || "No id yet";

/** The groups that the author has opened or closed. @type {Map<string, boolean>} */
const opened = new Map();

/** A draft with no more parts than this starts with every group open. */
const few = 12;

/** @param {Part} part */
const gamesOf = (part) => state.trial?.report.told.find(({ id }) => part.list === "scenes" && id === part.id)?.games;

/** @param {Part | undefined} part */
const faultsIn = (part) => state.faults.filter(({ line = 0 }) => partOnLine(line) === part).length;

/** @param {number} faults */
const faultNote = (faults) => faults > 0 && make("span.note.danger", icon("risk"), count(faults, "fault"));

/**
 * @param {Part | undefined} part
 * @param {import("./elements.js").Child[]} children
 */
function link(part, ...children) {
  const place = state.outline.parts.findIndex((other) => other === part);
  const open = () => {
    show(state.outline.parts[place]);
    focus();
  };
  const element = button(".part", open, ...children);
  element.dataset.key = `part ${place}`;
  if (state.range ? part && part === state.part : !part) element.ariaCurrent = "true";
  return element;
}

/** @param {Part} part */
function row(part) {
  const games = gamesOf(part);
  return link(
    part,
    make("span.name", nameOf(part)),
    faultNote(faultsIn(part)),
    part.list === "threads" && make("span.note", count(part.steps.length, "scene")),
    games === 0 && make("span.note.warn", icon("never"), "Never told"),
    !!games && make("span.note", `${Math.ceil((100 * games) / (state.trial?.report.games ?? 1))}%`),
  );
}

/**
 * @param {string} title
 * @param {Part[]} parts
 * @param {boolean} searching
 */
function group(title, parts, searching) {
  if (!parts.length) return undefined;
  const untold = parts.filter((part) => gamesOf(part) === 0).length;
  const note =
    faultNote(parts.reduce((sum, part) => sum + faultsIn(part), 0)) ||
    (untold > 0 && make("span.note.warn", icon("never"), `${untold} never told`));
  const summary = make("summary", make("b", title), make("small", String(parts.length)), note);
  const open =
    searching ||
    (opened.get(title) ?? (state.outline.parts.length <= few || parts.some((part) => part === state.part)));
  const details = make("details", summary, ...(open ? parts.map(row) : []));
  details.toggleAttribute("open", open);
  summary.dataset.key = title;
  summary.addEventListener("click", (event) => {
    event.preventDefault();
    opened.set(title, !open);
    paintList();
  });
  return details;
}

function paintList() {
  const words = field("find").value.toLowerCase().split(/\s+/).filter(Boolean);
  const found = state.outline.parts.filter((part) =>
    words.every((word) => `${nameOf(part)} ${state.draft.text.slice(part.from, part.to)}`.toLowerCase().includes(word)),
  );
  const under = (/** @type {string[]} */ ...lists) => found.filter((part) => lists.includes(part.list));
  const at = (/** @type {Part} */ part) => part.keys.at?.toLowerCase() ?? "";
  const scenes = under("scenes");
  const moments = new Set([...(guide()?.moments.map(({ name }) => name) ?? []), ...scenes.map(at)]);
  const searching = words.length > 0;
  const focused = /** @type {HTMLElement | null} */ (document.activeElement)?.dataset.key;
  fill(
    "outline",
    link(undefined, make("span.name", "The whole file"), faultNote(faultsIn(undefined))),
    group("Cast", under("people", "characters"), searching),
    group("Threads", under("threads"), searching),
    make("h2.label", "Scenes by moment", state.trial && make("span", "told in")),
    ...[...moments].map((name) =>
      group(
        heading(name) || "No moment",
        scenes.filter((part) => at(part) === name),
        searching,
      ),
    ),
    !scenes.length && make("p.muted", searching ? "No scene has those words." : "There are none yet."),
  );
  if (focused)
    all("[data-key]", byId("outline"))
      .find(({ dataset }) => dataset.key === focused)
      ?.focus();
}

/** @param {Part} part */
function kindOf(part) {
  const { list, keys, thread } = part;
  const step = thread ? ` · step ${thread.steps.indexOf(part) + 1} of “${nameOf(thread)}”` : "";
  return { people: "Person", characters: "Character", threads: "Thread" }[list] ?? (keys.at || "Scene") + step;
}

function paintHeadings() {
  const { outline, range } = state;
  const part = range ? state.part : undefined;
  const scenes = count(outline.parts.filter(({ list }) => list === "scenes").length, "scene");
  fill("title", outline.keys.title || "Untitled");
  fill("about", guide() ? `A scenario for ${guide()?.title} · ${scenes}` : scenes);
  fill("part", part ? nameOf(part) : range ? "No id yet" : "The whole file");
  fill("part-kind", part ? kindOf(part) : "Draft");
  byId("remove").hidden = !part;
}

on(["shown"], () => {
  opened.forEach((open, title) => open || opened.delete(title));
  paintList();
  all("[aria-current]", byId("outline"))[0]?.scrollIntoView({ block: "nearest" });
});
on(["changed", "learned"], paintList);
on(["changed", "learned"], paintHeadings);
byId("find").addEventListener("input", paintList);
