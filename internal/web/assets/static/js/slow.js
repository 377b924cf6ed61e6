// Coming back to a slow table.
import { on, outsideStory } from "./dom.js";
import { catchUp, hasNews } from "./reader.js";

/** A page that has been out of sight for this many milliseconds is loaded again, to say what happened meanwhile. */
const ABSENCE = 10 * 60 * 1000;
const when = new Intl.DateTimeFormat("en", {
  weekday: "short",
  day: "numeric",
  month: "short",
  hour: "numeric",
  minute: "2-digit",
});

/** Words each time for the reader's own zone. */
export function showTimes() {
  for (const time of outsideStory("[data-at]")) time.textContent = when.format(Number(time.dataset.at));
}

export function enableRecap() {
  if (!document.body.classList.contains("slow")) return;
  if (hasNews) document.getElementById("recap")?.showPopover();
  on("click", "#recap-skip", catchUp);
  let left = Infinity;
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) left = Date.now();
    else if (Date.now() - left > ABSENCE && navigator.onLine) location.reload();
  });
}
