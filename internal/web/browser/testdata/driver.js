// What the browser tests ask of a page. It only looks: the clicks and keys come from outside.
window.driver = {
  shown: (element) => element.checkVisibility({ visibilityProperty: true }),

  // The way to an element: itself if it shows, or else whatever opens what hides it.
  wayTo(element) {
    const popup = element.closest("[popover]:not(:popover-open)");
    const details = element.closest("details:not([open])");
    if (popup) {
      const openers = [...document.querySelectorAll(`[popovertarget="${popup.id}"]:not([popovertargetaction])`)];
      return this.wayTo(openers.find(this.shown) ?? openers.at(-1));
    }
    const open = [...document.querySelectorAll(".popup:popover-open")].at(-1);
    if (open && !open.contains(element)) return open.querySelector("[popovertargetaction=hide]");
    if (details && !element.closest("summary")) return this.wayTo(details.querySelector("summary"));
    if (this.shown(element)) return element;
    const tab = element.closest("#side, #aside") ? "party" : "now";
    return [...document.querySelectorAll(`button[data-tab=${tab}][aria-pressed=false]`)].find(this.shown);
  },

  // Where to click next to reach the first of some elements, and whether that is the element itself.
  aim(elements) {
    const target = elements.find(this.shown) ?? elements[0];
    const next = target && this.wayTo(target);
    if (!next) return null;
    for (const block of ["nearest", "center", "start"]) {
      next.scrollIntoView({ block });
      const { x, y, width, height } = next.getBoundingClientRect();
      const spot = { x: x + width / 2, y: y + height / 2, arrived: next === target };
      if (next.contains(document.elementFromPoint(spot.x, spot.y))) return spot;
    }
    return null;
  },

  css: (selector) => [...document.querySelectorAll(selector)],

  text(words) {
    return this.css("button, a, label, summary").filter((e) => e.textContent.replace(/\s+/g, " ").trim().startsWith(words));
  },

  // The controls that send a move with all of these members.
  move(wanted) {
    return this.css("[data-move]")
      .filter((e) => {
        const move = JSON.parse(e.dataset.move);
        return Object.entries(wanted).every(([key, value]) => JSON.stringify(move[key]) === JSON.stringify(value));
      })
      .map((e) => (e instanceof HTMLFormElement ? [...e.elements].find((control) => control.type === "submit") : e));
  },

  async faults() {
    const { violations } = await axe.run();
    return violations.flatMap((v) => v.nodes.map((node) => `${v.id}: ${node.html.slice(0, 160)} ${node.failureSummary}`));
  },
};
