// The page's one socket. It reconnects by itself, and sends again whatever was not answered.
import { byId } from "./dom.js";
import { readMessage } from "./message.js";
import { wantedSheets } from "./open.js";

/** @import {News, Refusal} from "./message.js" */
/** @typedef {Record<string, unknown>} Move */
/** @typedef {(move: Move, answered: (error?: Refusal) => void) => void} Send */

const SEAT_GONE = 4401;
const PROBE_EVERY = 20000;
const PROBE_PATIENCE = 4000;

/**
 * @param {() => number} lastEntry
 * @param {(news: News) => void} receive
 * @returns {{send: Send, reportSheets: () => void}}
 */
export function connect(lastEntry, receive) {
  /** @type {Map<string, {message: string, answered: (error?: Refusal) => void}>} */
  const unanswered = new Map();
  /** @type {WebSocket} */
  let socket;
  let failures = 0;
  let timer = 0;
  /** The sheets that this socket has asked for. */
  let reported = "";

  /**
   * Opens a new socket after a delay, unless something is heard first.
   * @param {number} delay
   */
  function reopenIn(delay) {
    clearTimeout(timer);
    timer = setTimeout(open, delay);
  }

  function open() {
    if (socket) {
      socket.onclose = socket.onmessage = socket.onopen = null;
      socket.close();
      byId("offline").hidden = false;
    }
    const sheets = wantedSheets();
    const query = new URLSearchParams([["after", String(lastEntry())], ...sheets.map((id) => ["sheet", id])]);
    reported = JSON.stringify({ sheets });
    socket = new WebSocket(`${location.origin.replace("http", "ws")}${location.pathname}/live?${query}`);
    reopenIn(3 * PROBE_PATIENCE);
    socket.onopen = () => {
      reportSheets();
      unanswered.forEach(({ message }) => socket.send(message));
    };
    socket.onmessage = (event) => {
      clearTimeout(timer);
      timer = setTimeout(probe, unanswered.size ? PROBE_PATIENCE : PROBE_EVERY);
      failures = 0;
      byId("offline").hidden = true;
      const news = readMessage(event.data);
      const waiting = unanswered.get(news.ack ?? "");
      unanswered.delete(news.ack ?? "");
      waiting?.answered(news.error);
      receive(news);
    };
    socket.onclose = (event) => {
      if (event.code === SEAT_GONE) return location.reload();
      reopenIn(Math.min(3000, 200 * 2 ** failures++));
      // A refused handshake looks like any other failure, so ask the page whether the seat is still ours.
      fetch(location.pathname, { method: "HEAD" }).then(
        ({ status }) => (status === 401 || status === 404) && location.reload(),
        () => {},
      );
    };
  }

  function reportSheets() {
    const message = JSON.stringify({ sheets: wantedSheets() });
    if (message === reported || socket.readyState !== WebSocket.OPEN) return;
    reported = message;
    socket.send(message);
  }

  /** A socket that died in a sleeping phone still looks open. Only an answer shows that it is. */
  function probe() {
    if (socket.readyState > WebSocket.OPEN) return open();
    if (socket.readyState === WebSocket.OPEN) socket.send("{}");
    reopenIn(PROBE_PATIENCE);
  }

  open();
  addEventListener("online", probe);
  addEventListener("pageshow", probe);
  document.addEventListener("visibilitychange", () => document.hidden || probe());

  /** @type {Send} */
  const send = (move, answered) => {
    // crypto.randomUUID is missing on plain HTTP.
    const key = crypto.getRandomValues(new Uint32Array(3)).join("-");
    const message = JSON.stringify({ key, move });
    unanswered.set(key, { message, answered });
    if (socket.readyState === WebSocket.OPEN) {
      socket.send(message);
      reopenIn(2 * PROBE_PATIENCE);
    }
  };
  return { send, reportSheets };
}
