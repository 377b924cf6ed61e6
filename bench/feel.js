// Runs before each page's own script, and notes what a person would feel. Times are in milliseconds.
window.feel = {
  shift: 0,
  bytes: 0,
  tap: undefined,

  // Calls back with the time at which the next frame reached the screen, which the browser reports for a dot in it.
  painted(then) {
    const dot = Object.assign(document.createElement("i"), { textContent: ".", elementTiming: "dot" });
    dot.style.cssText = "position: fixed; top: 0; left: 0; z-index: 99; font-size: 4px; pointer-events: none";
    new PerformanceObserver((list, observer) => {
      const entry = list.getEntries().find(({ element }) => element === dot);
      if (!entry) return;
      observer.disconnect();
      then(entry.renderTime);
      setTimeout(() => dot.remove(), 200);
    }).observe({ type: "element" });
    document.body.append(dot);
  },

  // Where to tap next: "Read on", or else one of the move's choices. It is null once the game is over.
  aim(n) {
    const shown = (selector) => [...document.querySelectorAll(selector)].filter((e) => e.checkVisibility({ visibilityProperty: true }) && !e.disabled);
    const deeds = shown(".yours #moves button.choice[data-move]:not([data-confirm])").slice(0, 2);
    const [button] = [...shown("#read-on"), ...shown(".yours #moves .primary:not([popovertarget])"), ...deeds.slice(n % 2), ...shown(".yours #moves :is(button[data-move], [type=submit])"), ...shown("[value=auto]")];
    if (!button) return null;
    button.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = button.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2, choice: button.matches(".choice") };
  },

  async until(found) {
    while (!found()) await new Promise((next) => setTimeout(next, 20));
    return found();
  },
};

new PerformanceObserver((list) => {
  for (const entry of list.getEntries()) if (!entry.hadRecentInput) feel.shift += entry.value;
}).observe({ type: "layout-shift", buffered: true });

// The clock starts as the finger lifts.
addEventListener("touchend", (event) => (feel.tap = { at: event.timeStamp, move: false }), true);
addEventListener("click", () => {
  const { tap } = feel;
  feel.painted((now) => {
    tap.taken = now - tap.at;
    if (!tap.move) tap.answered = tap.taken;
  });
});

const send = WebSocket.prototype.send;
WebSocket.prototype.send = function (message) {
  if (message.includes('"move":')) feel.tap.move = true;
  // This listener comes after the page's own.
  this.listener ??= (this.addEventListener("message", ({ data }) => {
    const { tap } = feel;
    setTimeout(() => (feel.bytes += new Blob([data]).size), 200);
    if (data.includes('"ack":"') && !data.includes('"ack":""')) feel.painted((now) => (tap.answered = now - tap.at));
  }), true);
  send.call(this, message);
};

// A page can be used once it has been painted with its first control.
(function look() {
  if (document.querySelector(".ready, [value=auto]")) feel.painted((now) => (feel.usable = now));
  else requestAnimationFrame(look);
})();
