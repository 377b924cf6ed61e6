// A draft is one text. Its scenes, people and threads are ranges of it, found in a tree that survives faults.
import { yamlLanguage } from "../../vendor/codemirror.js";

/**
 * @typedef {{from: number, to: number, indent: number}} Range The lines after its first are indented by `indent`.
 * @typedef {Range & {list: string, start: number, keys: Record<string, string>, id: string, roles: string[],
 *   line: number, lastLine: number, thread?: Part, steps: Part[], lists: Lists}} Part `list` is the key that it is under, and `start` is its dash.
 * @typedef {Record<string, {key: number, end: number, value: any, items: Part[]}>} Lists
 * @typedef {{keys: Record<string, string>, lists: Lists, parts: Part[]}} Outline
 */

/**
 * @param {string} text
 * @param {number} at
 */
const lineStart = (text, at) => (at ? text.lastIndexOf("\n", at - 1) + 1 : 0);

/**
 * @param {string} text
 * @param {number} at
 */
const column = (text, at) => at - lineStart(text, at);

/**
 * @param {string} text
 * @param {number} at
 */
export const lineAt = (text, at) => text.slice(0, at).split("\n").length;

/**
 * The end of a line, and of those after it that are indented past a column.
 * @param {string} text
 * @param {number} at
 * @param {number} past
 */
function blockEnd(text, at, past) {
  const lines = /( *)(.*)\n?/gy;
  lines.lastIndex = at;
  let end = at + (lines.exec(text)?.[0].replace("\n", "").length ?? 0);
  for (let line; (line = lines.exec(text))?.[0];) {
    const inside = line[1].length > past;
    if (inside && line[2]) end = line.index + line[1].length + line[2].length;
    if (!inside && line[2] && !line[2].startsWith("#")) break;
  }
  return end;
}

/**
 * A mapping's pairs. Keys can be in any letter case.
 * @param {string} text
 * @param {any} node
 * @returns {{name: string, pair: any, value: any}[]}
 */
function pairs(text, node) {
  while (node && /^(Anchored|Tagged)$/.test(node.name)) node = node.lastChild;
  return (node?.getChildren("Pair") ?? []).map((/** @type {any} */ pair) => {
    let value = pair.getChild(":")?.nextSibling;
    while (value?.name === "Comment") value = value.nextSibling;
    return { name: words(text, pair.getChild("Key")).toLowerCase(), pair, value };
  });
}

/**
 * @param {string} text
 * @param {any} node
 */
const words = (text, node) =>
  node
    ? text
        .slice(node.from, node.to)
        .trim()
        .replace(/^(["'])(.*)\1$/s, "$2")
    : "";

/**
 * @param {string} text
 * @param {any} mapping
 * @param {string[]} names The keys that hold lists of parts.
 */
function read(text, mapping, names) {
  const keys = /** @type {Record<string, string>} */ (Object.create(null));
  const lists = /** @type {Lists} */ ({});
  for (const { name, pair, value } of pairs(text, mapping)) {
    if (names.includes(name)) lists[name] = { key: pair.from, end: pair.to, value, items: items(text, name, value) };
    else keys[name] = words(text, value);
  }
  return { keys, lists };
}

/**
 * @param {string} text
 * @param {string} list
 * @param {any} sequence
 * @returns {Part[]}
 */
function items(text, list, sequence) {
  if (sequence?.name === "FlowSequence") {
    return sequence
      .getChildren("Item")
      .map((/** @type {any} */ item) =>
        part(text, list, item, { start: item.from, from: item.from, to: item.to, indent: column(text, item.from) }),
      );
  }
  return (sequence?.getChildren("-") ?? []).map((/** @type {any} */ dash) => {
    let item = dash.nextSibling;
    while (item?.name === "Comment") item = item.nextSibling;
    const to = blockEnd(text, dash.from, column(text, dash.from));
    // What follows a lone dash starts on a later line.
    const from = dash.to + Math.max(0, text.slice(dash.to, to).search(/\S|$/));
    return part(text, list, item?.name === "Item" ? item : null, {
      start: dash.from,
      from,
      to,
      indent: column(text, from),
    });
  });
}

/**
 * @param {string} text
 * @param {string} list
 * @param {any} item
 * @param {Range & {start: number}} range
 * @returns {Part}
 */
function part(text, list, item, range) {
  const { keys, lists } = read(text, item?.firstChild, list === "threads" ? ["scenes"] : []);
  const cast = pairs(text, item?.firstChild).find((pair) => pair.name === "cast")?.value;
  const listed = cast?.name === "Literal" ? [cast] : (cast?.getChildren("Item") ?? []);
  const roles = [
    ...pairs(text, cast).map((pair) => pair.name),
    ...listed.flatMap((/** @type {any} */ role) => words(text, role).match(/\w+/) ?? []),
  ];
  const made = {
    ...range,
    line: 0,
    lastLine: 0,
    list,
    keys,
    lists,
    roles,
    id: keys.id?.toLowerCase() ?? "",
    steps: lists.scenes?.items ?? [],
  };
  for (const step of made.steps) step.thread = made;
  return made;
}

const closers = /** @type {Record<string, string>} */ ({ '"': '"', "'": "'", "[": "]", "{": "}" });

/**
 * A text of the same length, less each quote or bracket that its own value does not close. The parser would take all
 * that follows to be inside it.
 * @param {string} text
 */
function closed(text) {
  const characters = text.split("");
  for (const { 0: opening, 1: dashes, 2: key, 3: mark, index } of text.matchAll(/^([ -]*)(\w+: +|(?<=- ))(["'[{])/gm)) {
    const at = index + opening.length - 1;
    const value = text.slice(at, blockEnd(text, at, key ? dashes.length : dashes.lastIndexOf("-")));
    if (!value.includes(closers[mark], 1)) characters[at] = "_";
    const quotes = [...value.matchAll(/(?<!\\)"/g)];
    if (quotes.length % 2) for (const quote of quotes) characters[at + quote.index] = "_";
  }
  return characters.join("");
}

/**
 * @param {string} text
 * @returns {Outline}
 */
export function outlineOf(text) {
  const mapping = yamlLanguage.parser.parse(closed(text)).topNode.getChild("Document")?.getChild("BlockMapping");
  const { keys, lists } = read(text, mapping, ["people", "characters", "scenes", "threads"]);
  const parts = Object.values(lists).flatMap((list) => list.items.flatMap((item) => [item, ...item.steps]));
  let [line, counted] = [1, 0];
  for (const part of parts.sort((a, b) => a.start - b.start)) {
    line += text.slice(counted, part.start).split("\n").length - 1;
    counted = part.start;
    Object.assign(part, { line, lastLine: line + text.slice(part.start, part.to).split("\n").length - 1 });
  }
  return { keys, lists, parts };
}

/**
 * The innermost part at a place in the text.
 * @param {Outline} outline
 * @param {number} at
 */
export const partAt = (outline, at) => outline.parts.findLast((part) => part.start <= at && at <= part.to);

/**
 * A range as it is edited, without its indentation.
 * @param {string} text
 * @param {Range} range
 */
export const excerpt = (text, { from, to, indent }) =>
  text.slice(from, to).replace(RegExp(`\n {0,${indent}}`, "g"), "\n");

/**
 * @param {string} text
 * @param {number} indent
 */
export const indented = (text, indent) => text.replace(/\n(?=.)/g, "\n" + " ".repeat(indent));

/**
 * Adds items to the end of a list, which it starts if need be. `at` is where the first of them starts.
 * @param {string} text
 * @param {Lists[string] | undefined} list
 * @param {string} name
 * @param {string[]} added
 */
export function append(text, list, name, added) {
  const last = list?.items.at(-1);
  let [before, after, indent] = [`${text.trimEnd()}\n\n${name}:\n`, "\n", 2];
  if (last && list?.value.name === "BlockSequence") {
    [before, after, indent] = [text.slice(0, last.to) + "\n\n", text.slice(last.to), column(text, last.start)];
  } else if (list) {
    // An empty list, one in brackets, or a lone item is written out with dashes first.
    const { value, key, items } = list;
    const lone = /Mapping$/.test(value?.name)
      ? [{ from: value.from, to: value.to, indent: column(text, value.from) }]
      : [];
    const colon = text.indexOf(":", key) + 1;
    const kept = [...items, ...lone].map((item) => excerpt(text, item).trimEnd());
    indent = column(text, key) + 2;
    const lineEnd = blockEnd(text, colon, Infinity);
    const comments = value ? text.slice(colon, value.from).trimEnd() : text.slice(colon, lineEnd);
    before = text.slice(0, colon) + comments + "\n" + kept.map((item) => dashed(item, indent) + "\n").join("");
    after = text.slice(value ? value.from + text.slice(value.from, value.to).trimEnd().length : lineEnd);
  }
  return { text: before + added.map((item) => dashed(item, indent)).join("\n\n") + after, at: before.length + indent };
}

/**
 * @param {string} item
 * @param {number} indent
 */
const dashed = (item, indent) => " ".repeat(indent) + "- " + indented(item, indent + 2);

/**
 * @param {string} text
 * @param {Part} part
 */
export function without(text, { start, from, to }) {
  if (start === from) return text.slice(0, from) + text.slice(to).replace(/^\s*,\s*/, "");
  return text.slice(0, lineStart(text, start)) + text.slice(to).replace(/^\n+/, "");
}
