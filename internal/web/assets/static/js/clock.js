// Counts down the clocks. The server sends when they end, not how long is left.
import { all, outsideStory } from "./dom.js";

// The page gives the server's time as it was sent, which may be long before this script runs.
const [{ responseStart }] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
const skew = Number(document.body.dataset.now) + (performance.now() - responseStart) - Date.now();

export function tickClocks() {
  for (const clock of outsideStory("[data-ends]")) {
    const { ends, stops, length, unit } = clock.dataset;
    const left = Math.max(0, Number(ends) - Math.min(Date.now() + skew, Number(stops)));
    const text = String(Math.ceil(Math.min(left, Number(length)) / Number(unit)));
    for (const figure of all("[data-left]", clock)) if (figure.textContent !== text) figure.textContent = text;
    for (const arc of all("[pathLength]", clock)) arc.setAttribute("stroke-dasharray", `${left / Number(length)} 1`);
  }
}

setInterval(tickClocks, 250);
