// For someone who is looking elsewhere: a notification when it is their move. A push reaches a browser that is closed.
// Where there can be none, the page itself tells them while it is open.
import { on } from "./dom.js";
import { worker } from "./install.js";
import { complain } from "./sheets.js";

/** @import {Send} from "./link.js" */

/** This device keeps how it is told of this seat's moves: "page", or else the address that its pushes go to. */
const TOLD = `notify ${location.pathname}`;
const { classList } = document.body;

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

const allowed = () => window.Notification?.permission === "granted";

/** @param {string} prompt */
export function notify(prompt) {
  if (document.hidden && localStorage[TOLD] === "page" && allowed()) show("Your move", prompt);
}

/** @param {string} how */
function remember(how) {
  localStorage[TOLD] = how;
  classList.toggle("notifying", how !== "");
}

/**
 * Has the table push to this browser, and gives the address for that.
 * @param {Send} send
 * @returns {Promise<string>}
 */
async function subscribe(send) {
  const pushes = /** @type {ServiceWorkerRegistration} */ (await worker).pushManager;
  const applicationServerKey = await (await fetch(`${location.pathname}/push-key`)).json();
  const anew = () => pushes.subscribe({ userVisibleOnly: true, applicationServerKey });
  const subscription = await anew().catch(async (error) => {
    if (error.name !== "InvalidStateError") throw error;
    await (await pushes.getSubscription())?.unsubscribe(); // It was made for a key that the server no longer has.
    return anew();
  });
  const { endpoint = "", keys } = subscription.toJSON();
  return new Promise((resolve, reject) =>
    send({ type: "subscribe", endpoint, auth: keys?.auth, p256dh: keys?.p256dh }, (error) =>
      error ? reject(error) : resolve(endpoint),
    ),
  );
}

/**
 * A browser that cannot reach its push service may never answer.
 * @returns {Promise<string>}
 */
const givingUp = () => new Promise((_, reject) => setTimeout(reject, 15000));

/** @param {Send} send */
async function askToBeTold(send) {
  if (classList.contains("needs-install"))
    return complain("An iPhone or iPad notifies only for Vigil on its Home Screen. Add it there first.");
  const granted = (await window.Notification?.requestPermission()) === "granted";
  const endpoint = granted ? await Promise.race([subscribe(send), givingUp()]).catch(() => "") : "";
  const byPage = granted && !endpoint && show("Vigil", "This is how you will hear of your move.");
  remember(endpoint || (byPage ? "page" : ""));
  if (endpoint) complain("This device will tell you when it is your move, even with Vigil closed.");
  else if (byPage) complain("This browser will tell you when it is your move, for as long as this page is open.");
  else complain("This browser will not send notifications here. The tab’s title still shows your move.");
}

/** @param {Send} send */
export function enableAttention(send) {
  // Only Safari on those has the member, and it is true on the Home Screen.
  classList.toggle("needs-install", "standalone" in navigator && !navigator.standalone && navigator.maxTouchPoints > 0);
  const told = (allowed() && localStorage[TOLD]) || "";
  classList.toggle("notifying", told !== "");
  // A browser may change its subscription at any time.
  if (told.startsWith("https:")) subscribe(send).then(remember, () => {});
  on("click", "#notify", () => askToBeTold(send));
  on("click", "#hush", () => {
    send({ type: "subscribe", endpoint: localStorage[TOLD], off: true }, () => {});
    remember("");
  });
}
