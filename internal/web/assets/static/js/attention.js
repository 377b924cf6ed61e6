// For someone who is looking elsewhere: a notification when it is their move.
import { on } from "./dom.js";
import { complain } from "./sheets.js";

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

export function enableAttention() {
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
