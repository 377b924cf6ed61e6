// What the browser tests ask of a page. It only looks: the clicks and keys come from outside.
window.driver = {
  shown: (element) => element.checkVisibility({ visibilityProperty: true }),

  // Not `control.labels`: WebKitGTK 2.50 crashes when it collects that list after the copy of the page that it came from.
  labelOf: (control) => control.closest("label"),

  // The way to an element: itself if it shows, or else whatever opens what hides it.
  wayTo(element) {
    if (element.ownerDocument !== document) {
      const sheet = this.sheetFor(element);
      return sheet && !this.shown(sheet) ? this.wayTo(sheet) : null;
    }
    const popup = [element.closest("[popover]:not(:popover-open)")].find((sheet) => sheet && !this.shown(sheet));
    const details = element.closest("details:not([open])");
    if (popup) {
      const openers = [...document.querySelectorAll(`[popovertarget="${popup.id}"]:not([popovertargetaction])`)];
      return this.wayTo(openers.find(this.shown) ?? openers.at(-1));
    }
    const open = [...document.querySelectorAll(".popup:popover-open")].at(-1);
    if (open && !open.contains(element)) return open.querySelector("[popovertargetaction=hide]");
    if (details && !element.closest("summary")) return this.wayTo(details.querySelector("summary"));
    if (this.shown(element)) return element;
    if (element.dataset.pickedBy) return this.wayTo(this.labelOf(document.getElementById(element.dataset.pickedBy)));
    if (element.closest("#composer")) return this.wayTo(this.onPage("#own-words").find(this.shown) ?? this.onPage("[data-writes=say]")[0]);
    return this.onPage("#skip").find(this.shown);
  },

  // Where to click next to reach the first of some elements, and whether that is the element itself.
  aim(elements) {
    const target = elements.find(this.shown) ?? elements[0];
    const next = target && !this.filling() && this.wayTo(target);
    if (!next) return null;
    for (const block of ["nearest", "center", "start"]) {
      next.scrollIntoView({ block });
      const { x, y, width, height } = next.getBoundingClientRect();
      const spot = { x: x + width / 2, y: y + height / 2, arrived: next === target };
      if (next.contains(document.elementFromPoint(spot.x, spot.y))) return spot;
    }
    return null;
  },

  // Whether a sheet has been opened, and its contents are still on their way.
  filling: () => !document.querySelector(".ready, body:not(.playing)") || driver.onPage("[data-lazy][aria-busy]").some((sheet) => sheet.getClientRects().length),

  // A person knows which sheet has what they want. The driver learns it from a copy of the page with every sheet open.
  // An element of the copy only shows the way: nothing is pressed until the page itself has the control.
  copy() {
    const ids = (page) => [...page.querySelectorAll("[data-lazy]")].map((sheet) => sheet.id);
    const about = `${document.getElementById("state").outerHTML} ${this.onPage(".entry").length} ${ids(document)}`;
    if (this.copied?.about === about && performance.now() - this.copied.at < 500) return this.copied.page;
    let page = document;
    for (let open = []; ids(page).some((id) => !open.includes(id)); ) {
      open = [...new Set([...open, ...ids(page)])];
      const request = new XMLHttpRequest();
      request.open("GET", `${location.pathname}?${new URLSearchParams(open.map((id) => ["sheet", id]))}`, false);
      request.send();
      page = new DOMParser().parseFromString(request.responseText, "text/html");
    }
    this.copied = { about, page, at: performance.now() };
    return page;
  },

  // The empty sheet on the page that an element of the copy will be in.
  sheetFor(element) {
    for (let sheet = element; (sheet = sheet.parentElement?.closest("[data-lazy]")); ) {
      const own = document.getElementById(sheet.id);
      if (own) return own.hasAttribute("aria-busy") ? own : null;
    }
    return null;
  },

  onPage: (selector) => [...document.querySelectorAll(selector)],

  inEmptySheets(selector) {
    if (!document.querySelector("[data-lazy][aria-busy]")) return [];
    return [...this.copy().querySelectorAll(selector)].filter((element) => this.sheetFor(element));
  },

  everywhere(selector) {
    return [...this.onPage(selector), ...this.inEmptySheets(selector)];
  },

  // The elements that match and pass a test. If the page has none, those that opening a sheet would bring.
  css(selector, test = () => true) {
    const found = this.onPage(selector).filter(test);
    return found.length ? found : this.inEmptySheets(selector).filter(test);
  },

  text(words) {
    return this.css("button, a, label, summary", (e) => e.textContent.replace(/\s+/g, " ").trim().startsWith(words));
  },

  // The controls that send a move with all of these members.
  move(wanted) {
    return this.css("[data-move]", (e) => {
        const move = JSON.parse(e.dataset.move);
        return Object.entries(wanted).every(([key, value]) => JSON.stringify(move[key]) === JSON.stringify(value));
      })
      .map((e) => (e instanceof HTMLFormElement ? [...e.elements].find((control) => control.type === "submit") : e));
  },

  // Which key to press next to use the first of some elements: Tab, Shift+Tab, Escape, Enter to open
  // what hides it, or none when it has the focus.
  keyTo(elements) {
    const target = elements.find(this.shown) ?? elements[0];
    const next = target && !this.filling() && this.wayTo(target);
    const focused = document.activeElement;
    if (!next) return null;
    if (next === focused && next === target) return "arrived";
    if (next.matches("[popovertargetaction=hide]")) return "escape";
    if (next === focused) return "enter";
    const together = next.closest(".popup") === focused.closest(".popup");
    return together && next.compareDocumentPosition(focused) & Node.DOCUMENT_POSITION_FOLLOWING ? "back" : "tab";
  },

  // Whether some of an element is on the screen with nothing over it.
  inSight(element) {
    const box = element.getBoundingClientRect();
    const [top, bottom] = [Math.max(box.top, 0), Math.min(box.bottom, innerHeight)];
    const shows = (part) => element.contains(document.elementFromPoint(box.x + box.width / 2, top + (bottom - top) * part));
    return top < bottom && [0.25, 0.5, 0.75].some(shows);
  },

  // What a reader cannot see without scrolling, of the newest passage's last line and the first thing to do.
  outOfSight() {
    const faults = [];
    const within = (box, holder) => {
      const frame = holder.getBoundingClientRect();
      return box.top >= Math.max(frame.top, 0) - 1 && box.bottom <= Math.min(frame.bottom, innerHeight) + 1;
    };
    const passage = this.onPage(".entry:is(.gm, .story, .shock) > p").at(-1);
    if (passage) {
      const { bottom } = passage.getBoundingClientRect();
      if (!within({ top: bottom - 20, bottom }, document.getElementById("scroll"))) faults.push(`the end of “${passage.textContent}”`);
    }
    const first = this.onPage(".yours #moves :is(button, input:not(.sr), textarea, label.chip)").find(this.shown);
    const { top, height } = first?.getBoundingClientRect() ?? {};
    if (first && !within({ top, bottom: top + Math.min(height, 44) }, document.getElementById("moves"))) faults.push(first.outerHTML.slice(0, 160));
    return faults;
  },

  // Why the focus cannot be seen, if it cannot.
  focusFault() {
    const focused = document.activeElement;
    if (focused === document.body) return "the focus is lost";
    const ringed = [focused.closest("label:has(.sr)"), focused, focused.closest(".move")].find(
      (e) => e && parseFloat(getComputedStyle(e).outlineWidth) > 0 && getComputedStyle(e).outlineStyle !== "none",
    );
    const fault = !ringed ? "has no ring" : this.inSight(ringed) ? "" : "is out of sight";
    return fault && `the focus ${fault}: ${focused.outerHTML.slice(0, 200)}`;
  },

  // The boxes whose words run over their sides.
  spills() {
    const boxes = ".card, .seat, .tag, .btn, .choice, .chip, .move, .popup, .paper, .beat, .fate, .prop, .entry, .figure, #board, #side, #aside";
    return this.onPage(boxes).flatMap((box) => {
      const { left, right } = box.getBoundingClientRect();
      const words = document.createTreeWalker(box, NodeFilter.SHOW_TEXT);
      for (const range = new Range(); this.shown(box) && words.nextNode(); ) {
        const holder = words.currentNode.parentElement;
        if (!this.shown(holder) || holder.closest(".sr, textarea") || holder.closest(".popup") !== box.closest(".popup")) continue;
        range.selectNode(words.currentNode);
        const line = range.getBoundingClientRect();
        if (line.width && (line.left < left - 2 || line.right > right + 2)) return [`${box.id || box.className}: ${words.currentNode.data}`];
      }
      return [];
    });
  },

  async faults() {
    const { violations } = await axe.run();
    const faults = violations.flatMap((v) => v.nodes.map((node) => `${v.id}: ${node.html.slice(0, 160)} ${node.failureSummary}`));
    return faults.concat(this.spills().map((spill) => `words spill out of ${spill}`));
  },
};
