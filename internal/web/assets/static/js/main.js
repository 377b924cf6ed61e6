// The table's page. It holds no rule: it shows what the server paints, and sends the moves that were listed.
import { enableAttention } from "./attention.js";
import { enableFaces } from "./faces.js";
import { tickClocks } from "./clock.js";
import { enableComposer } from "./composer.js";
import { enableJournal, lastEntry, receiveEntries, showEntry, showNewest } from "./journal.js";
import { connect } from "./link.js";
import { morph } from "./morph.js";
import { enableMoves } from "./moves.js";
import { enableOpening } from "./open.js";
import { pacer } from "./pace.js";
import { enableScenes, refreshScenes } from "./scenes.js";
import { enableSheets } from "./sheets.js";
import { enableSpreads, showSpreads } from "./spread.js";
import "./site.js";

const pace = pacer(
  showEntry,
  (regions) => {
    morph(regions);
    if (regions.length) showNewest();
    refresh();
  },
  morph,
);
const { send, reportSheets } = connect(lastEntry, (news) => {
  pace.add(receiveEntries(news.entries), news.regions);
  playWaiting();
  reportSheets();
});
const playWaiting = enableMoves(send, pace.skip);

function refresh() {
  showSpreads();
  tickClocks();
  refreshScenes();
}

enableComposer(send);
enableJournal();
enableAttention();
enableFaces(send);
enableSheets();
enableScenes();
enableOpening(reportSheets, pace.skip);
enableSpreads();
refresh();
morph([]);
