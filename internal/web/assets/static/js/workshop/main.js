// The workshop. It opens the draft that the address names, or else the latest.
import { byId } from "../dom.js";
import "./adding.js";
import "./coverage.js";
import { undo } from "./editor.js";
import "./hosting.js";
import "./keeping.js";
import "./preview.js";
import "./reference.js";
import { ask } from "./server.js";
import { open, state, tell } from "./state.js";
import { Draft, storedDrafts } from "./storage.js";

byId("undo").addEventListener("click", undo);

const stored = Draft.open(location.hash.slice(1)) ?? Draft.open(storedDrafts()[0]?.id);
if (stored) open(stored);
state.guides = await ask("guides").catch(() => []); // The first check asks again, and says if it cannot.
if (stored) {
  tell("learned");
} else {
  open(new Draft(state.guides[0]?.starter ?? ""));
  byId("drafts").showPopover();
  byId("drafts").focus();
}
