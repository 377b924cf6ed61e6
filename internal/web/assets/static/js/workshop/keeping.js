// Drafts, their versions and their files, and what the page says of how safe the open one is.
import { byId } from "../dom.js";
import { focus } from "./editor.js";
import { beforeOpening, button, choice, count, field, fill, icon, make, replace, when } from "./elements.js";
import { follow, on, open, rewrite, state, tell } from "./state.js";
import { Draft, forget, storedDrafts } from "./storage.js";

const refused = "This browser is not storing the draft. Download it, or it will be lost when you close this tab.";
const parted = "Another tab changed this draft at the same time. Yours is now a copy, and Drafts has both.";

/** The text of the last download, which is safe even if the browser stores nothing. */
let downloadedText = "";

const atRisk = () => state.draft.kept === false && state.draft.text !== downloadedText;

function paint() {
  const { kept, downloaded, id } = state.draft;
  if (kept) fill("saved", make("span.good", icon("check"), "Saved on this device"));
  else fill("saved", kept === false ? make("b.danger", icon("risk"), "Not saved") : "Not changed yet");
  fill("downloaded", downloaded ? `Downloaded ${when(downloaded)}` : "Never downloaded");
  const warning = kept === false ? refused : state.draft.parted ? parted : "";
  fill("warning", warning);
  byId("warning").hidden = !warning;
  if (kept && location.hash !== "#" + id) history.replaceState(null, "", "#" + id);
}

/** @param {Draft | undefined} draft */
function switchTo(draft) {
  if (!draft || (atRisk() && !confirm("The open draft is not saved or downloaded. Leave it?"))) return;
  open(draft);
  if (!draft.kept) draft.save();
  paint();
  focus();
}

/** @param {ReturnType<typeof storedDrafts>[number]} stored */
function storedRow({ id, title, changed }) {
  const name = title || "Untitled";
  const current = id === state.draft.id;
  const remove = () => {
    if (!confirm(`Delete “${name}” and its versions from this device?`)) return;
    forget(id);
    paintSheet();
    byId("drafts").focus();
  };
  return make(
    "div.stored",
    choice(name, `${current ? "Open now · changed" : "Changed"} ${when(changed)}`, () => switchTo(Draft.open(id))),
    !current && button(".btn.quiet", remove, "Delete", make("span.sr", " " + name)),
  );
}

/** @param {import("./storage.js").Version} version */
function versionRow({ text, changed }) {
  return choice(
    `Go back to ${when(changed)}`,
    `${count(text.split("\n").length, "line")}. The text that you have now becomes a version.`,
    () => {
      rewrite(text);
      focus();
    },
  );
}

function paintSheet() {
  const starts = state.guides.flatMap(({ game, title, starter }) => [
    choice(`${title}, from an example`, "A few scenes, with comments that explain them.", () =>
      switchTo(new Draft(starter)),
    ),
    choice(`${title}, from nothing`, "Only a title.", () => switchTo(new Draft(`game: ${game}\ntitle: Untitled\n`))),
  ]);
  const rowsOrNone = (/** @type {HTMLElement[]} */ rows) => (rows.length ? rows : [make("p.muted", "None yet.")]);
  replace("starts", ...starts);
  replace("stored", ...rowsOrNone(storedDrafts().map(storedRow)));
  replace("versions", ...rowsOrNone(state.draft.versions.map(versionRow)));
}

function download() {
  const { draft } = state;
  const href = URL.createObjectURL(new Blob([draft.text], { type: "application/yaml" }));
  const name =
    draft.title
      .toLowerCase()
      .match(/[\p{L}\d]+/gu)
      ?.join("-") ?? "pack";
  Object.assign(make("a"), { href, download: name + ".yaml" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  downloadedText = draft.text;
  draft.noteDownload();
  paint();
}

/** A little more than a pack can be, so that one that is too large can still be cut down. */
const largestFile = 3 << 20;

/** Reads the encodings that a pack can have, and refuses the rest before they can be spoilt. */
async function openFile() {
  const input = field("file");
  const file = input.files?.[0];
  if (!file) return;
  const bytes = new Uint8Array(await file.slice(0, largestFile).arrayBuffer());
  input.value = "";
  if (file.size > largestFile) return fill("file-fault", "That file is too large to be a pack.");
  const encoding = { 0xff: "utf-16le", 0xfe: "utf-16be" }[bytes[0]] ?? "utf-8";
  let text;
  try {
    text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return fill("file-fault", "That file is not in UTF-8. Save it again with that encoding.");
  }
  fill("file-fault");
  byId("drafts").hidePopover();
  switchTo(new Draft(text.replace(/\r\n?/g, "\n")));
}

on(["changed"], paint);
beforeOpening("drafts", paintSheet);
byId("download").addEventListener("click", download);
byId("file").addEventListener("change", openFile);
addEventListener("beforeunload", (event) => atRisk() && event.preventDefault());
addEventListener("storage", (event) => {
  const before = state.draft.text;
  if (!state.draft.hear(event)) return paint();
  if (state.draft.text === before) tell("changed");
  else follow();
});
