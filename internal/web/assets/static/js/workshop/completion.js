// What can be typed at the cursor. It goes by indentation, since a half-typed line is rarely YAML.
import { guide, moment, scene, state } from "./state.js";

/** @import { Word } from "./server.js" */

/**
 * The keys above a line that it is indented under, the nearest first, and then the list that the editor shows a part of.
 * @param {any} doc
 * @param {number} number
 * @param {string} before The line, up to the cursor.
 */
function parents(doc, number, before) {
  const depth = (/** @type {string} */ line) => line.match(/^ *(- +)?/)?.[0].length ?? 0;
  const keys = [];
  for (let n = number - 1, within = depth(before); n > 0 && within > 0; n--) {
    const { text } = doc.line(n);
    const key = text.match(/^[ -]*(\w+):/)?.[1];
    if (!key || depth(text) >= within) continue;
    keys.push(key.toLowerCase());
    within = depth(text);
  }
  return [...keys, (state.range && state.part?.list) || ""];
}

/**
 * @param {string} parent
 * @returns {Word[]}
 */
function keysUnder(parent) {
  const added = { scenes: moment()?.keys, choices: moment()?.choiceKeys }[parent];
  const keys = guide()?.keys ?? {};
  return [...(Object.hasOwn(keys, parent) ? keys[parent] : []), ...(Array.isArray(added) ? added : [])];
}

/**
 * @param {string[]} names
 * @param {string} about
 * @returns {Word[]}
 */
const words = (names, about) => names.filter(Boolean).map((name) => ({ name, about }));

const roles = () => words([...(moment()?.given ?? []), ...(scene()?.roles ?? [])], "A role");

/** @param {string[]} lists */
const ids = (...lists) => state.outline.parts.filter((part) => lists.includes(part.list)).map((part) => part.id);

const people = () => words(ids("people", "characters"), "A person");

const ofPerson = () => [...(guide()?.traits ?? []), ...state.names.personFacts];

const ofTable = () => [...roles(), ...state.names.facts, ...(guide()?.values ?? [])];

/**
 * @param {string} before The line, up to the word that is being typed.
 * @param {string[]} above
 * @returns {{offered: Word[], suffix?: string}}
 */
function offer(before, above) {
  const dotted = /\w\.$/.test(before);
  const key = [...before.matchAll(/(?:^[ -]*|[{,] *)(\w+): /g)].at(-1)?.[1].toLowerCase();
  const flowKey = /^ *- +\{(.*, *)?$/.test(before) && before.split('"').length % 2 === 1 && !/\[[^\]]*$/.test(before);
  const prose = above[0] === "text" && !/^ *- /.test(before);
  if ((/^ *(- +)?$/.test(before) && !prose) || flowKey) {
    if (above[0] === "cast") return { offered: people(), suffix: ": " };
    if (keysUnder(above[0]).length) return { offered: keysUnder(above[0]), suffix: ": " };
  }
  const under = key ?? above[0];
  if (["when", "only", "sets", "secrets", "asks"].includes(under)) {
    return { offered: dotted ? ofPerson() : [...ofTable(), ...people()] };
  }
  if (under === "cast") return { offered: people() };
  if (above.includes("cast") || (/^ *cast:/.test(before) && key)) {
    return { offered: dotted ? ofPerson() : [...ofPerson(), ...ofTable()] };
  }
  if (/\{\w+\.$/.test(before)) return { offered: [...words(guide()?.forms ?? [], ""), ...ofPerson()] };
  if (before.endsWith("{")) return { offered: ofTable() };
  if (under === "at") return { offered: guide()?.moments ?? [] };
  if (under === "by" || under === "harms") return { offered: roles() };
  if (under === "next" || under === "of") return { offered: words(ids("scenes"), "A scene") };
  if (under === "about" || under === "brings") return { offered: above[0] === "characters" ? [] : people() };
  return { offered: words(keysUnder(above[0]).find(({ name }) => name === key)?.values ?? [], "") };
}

/** @param {any} context */
export function complete(context) {
  const { doc } = context.state;
  const line = doc.lineAt(context.pos);
  const word = context.matchBefore(/\w[\w-]*/);
  const from = word?.from ?? context.pos;
  const before = line.text.slice(0, from - line.from);
  if (/(^| )#/.test(before) || (!word && !context.explicit && !/(\{|\w\.|: )$/.test(before))) return null;
  const { offered, suffix = "" } = offer(before, parents(doc, line.number, before));
  // Enter takes an offer, so a word that is already whole must get none.
  if (!suffix && !context.explicit && offered.some(({ name }) => name === word?.text)) return null;
  const fitting = offered.filter(({ name }) => name.includes(word?.text.toLowerCase() ?? ""));
  return { from, options: fitting.map(({ name, about }) => ({ label: name, detail: about, apply: name + suffix })) };
}
