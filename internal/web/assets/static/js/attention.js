// For someone who is looking elsewhere: a notification when it is their move, and a mark where they stopped reading.
import { all, byId, on } from "./dom.js";
import { complain } from "./sheets.js";

const READ = `read ${location.pathname}`;

/**
 * Shows a notification, and says whether it could. Android grants the permission, and then throws.
 * @param {string} title
 * @param {string} body
 */
function show(title, body) {
  try {
    new Notification(title, { body, tag: location.pathname });
    return true;
  } catch {
    return false;
  }
}

/** @param {string} prompt */
export function notify(prompt) {
  if (document.hidden && localStorage.notify && window.Notification?.permission === "granted")
    show("Your move", prompt);
}

function markUnread() {
  for (const entry of all(".unread")) entry.classList.remove("unread");
  const first = all(`[data-n="${Number(localStorage[READ]) + 1}"]`, byId("entries"))[0];
  first?.classList.add("unread");
  first?.scrollIntoView({ block: "nearest" });
}

function noteRead() {
  localStorage[READ] = all(".entry", byId("entries")).at(-1)?.dataset.n;
}

export function enableAttention() {
  document.fonts.ready.then(markUnread);
  let away = document.hidden;
  document.addEventListener("visibilitychange", () => {
    if (!away) noteRead();
    away = document.hidden;
    if (!away) markUnread();
  });
  addEventListener("pagehide", () => away || noteRead());
  on("click", "#notify", async () => {
    const granted = (await window.Notification?.requestPermission()) === "granted";
    const works = granted && show("Vigil", "This is how you will hear of your move.");
    localStorage.notify = works ? "yes" : "";
    complain(
      works
        ? "This browser will tell you when it is your move."
        : "This browser will not send notifications here. The tab’s title still shows your move.",
    );
  });
}
