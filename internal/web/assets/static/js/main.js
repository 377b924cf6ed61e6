// The table's page. It holds no rule: it shows what the server paints, and sends the moves that were listed.
import { enableAttention } from "./attention.js";
import { enableEvidence, showEvidence } from "./evidence.js";
import { enableFaces } from "./faces.js";
import { tickClocks } from "./clock.js";
import { enableComposer } from "./composer.js";
import { byId } from "./dom.js";
import { connect } from "./link.js";
import { morph } from "./morph.js";
import { enableMoves } from "./moves.js";
import { enableOpening } from "./open.js";
import { enableReading, lastEntry, receive } from "./reader.js";
import { enableScenes, refreshScenes } from "./scenes.js";
import { enableSheets, openNamedSheet, unfoldAsked } from "./sheets.js";
import { enableRecap, showTimes } from "./slow.js";
import { enableSpreads, showSpreads } from "./spread.js";
import { enableTiles, showTiles } from "./tiles.js";
import "./finger.js";
import "./wording.js";
import "./site.js";

const reading = enableReading((regions, heldState) => {
  const asked = byId("move").textContent;
  morph(regions, heldState);
  document.body.classList.toggle("over", "over" in byId("state").dataset);
  showSpreads();
  showEvidence();
  showTiles();
  tickClocks();
  showTimes();
  refreshScenes();
  unfoldAsked();
  // These two measure the page, so they come after all that changes it.
  if (byId("move").textContent !== asked) byId("moves").scrollTop = 0;
  reportSheets();
});
const { send, reportSheets } = connect(lastEntry, async (news) => {
  await reading;
  receive(news);
  playWaiting();
});
const playWaiting = enableMoves(send);

enableComposer(send);
enableAttention(send);
enableFaces(send);
enableEvidence();
enableSheets();
enableScenes();
enableOpening(reportSheets);
enableSpreads();
enableTiles();
reading.then(enableRecap).then(openNamedSheet);
