// What the tests of every control ask of a page, in any engine. Like driver.js, it presses nothing. It knows a
// control by the name of its field and by the words beside it, and not by the page's layout.
window.controls = {
  // The last real press, and how many have landed.
  pointer: "",
  clicks: 0,
  // The moves that went to the server, each with its answer once that has come.
  sent: [],
  errors: [],
  // How many fetches are in flight. What one brings can move a sheet's controls from under a finger.
  loading: 0,

  listen() {
    addEventListener("pointerdown", (event) => (this.pointer = event.isTrusted ? event.pointerType : "script"), true);
    addEventListener("click", () => this.clicks++, true);
    addEventListener("error", (event) => this.errors.push(event.message));
    addEventListener("unhandledrejection", (event) => this.errors.push(String(event.reason)));
    // A sheet asks for its contents a moment after it has opened.
    const opening = () => (this.loading++, setTimeout(() => this.loading--, 100));
    addEventListener("beforetoggle", opening, true);
    this.countLoading(window, "fetch");
    this.countLoading(Response.prototype, "text");
    const { send } = WebSocket.prototype;
    const { sent } = this;
    WebSocket.prototype.send = function (data) {
      const message = JSON.parse(data);
      if (message.move) sent.push(message);
      this.addEventListener("message", ({ data }) => {
        const answer = JSON.parse(data.split("<!---->").at(-1));
        if (message.move && answer.ack === message.key) Object.assign(message, { answered: true, error: answer.error });
      });
      send.call(this, data);
    };
  },

  countLoading(owner, name) {
    const load = owner[name];
    owner[name] = function (...args) {
      controls.loading++;
      return load.apply(this, args).finally(() => setTimeout(() => controls.loading--));
    };
  },

  // In Safari a pressed button does not take the focus, which goes to whatever round it can have it.
  focusAsSafari() {
    addEventListener("mousedown", (event) => {
      const button = event.target.closest("button");
      if (!button) return;
      event.preventDefault();
      const around = button.parentElement.closest("[tabindex], dialog");
      if (around) around.focus({ preventScroll: true });
      else document.activeElement.blur();
    });
  },

  // Takes off paint that no press can feel. With no GPU, gradients and shadows are most of what a browser does.
  undecorate() {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync("*, ::before, ::after { background-image: none !important; box-shadow: none !important }");
    document.adoptedStyleSheets.push(sheet);
  },

  // Waits for a function to give something, and gives null if it never does.
  async soon(look, patience) {
    for (const start = performance.now(); performance.now() - start < patience;) {
      const found = look();
      if (found) return found;
      await new Promise((resume) => setTimeout(resume, 5));
    }
    return null;
  },

  // Waits for what a first visit sets going, and a person is too slow to meet: fonts arriving, and the worker taking over.
  async settle(patience) {
    let registration;
    navigator.serviceWorker?.ready.then((ready) => (registration = ready));
    await this.soon(() => !navigator.serviceWorker || registration?.active.state === "activated", patience);
    await document.fonts.ready;
    return true;
  },

  same(a, b) {
    if (!(a instanceof Object && b instanceof Object)) return a === b;
    return Object.keys({ ...a, ...b }).every((key) => this.same(a[key], b[key]));
  },

  words: (element) => element.textContent.replace(/[\s\u200e]+/g, " ").trim(),

  // The forms or buttons that send a move, whatever it has in some open members.
  sending(tag, move, open) {
    return driver.css(`${tag}[data-move]`, (element) => {
      const own = JSON.parse(element.dataset.move);
      return Object.keys({ ...own, ...move }).every(
        (key) => key === "step" || open.includes(key) || this.same(own[key], move[key]),
      );
    });
  },

  submitOf: (form) => [...form.elements].filter((control) => control.type === "submit").slice(0, 1),

  // The next press that brings a field nearer to a value, with any text to type after it, or null if it is there.
  toward(form, field, value) {
    const named = [...form.elements].filter((control) => control.name === field.key);
    if (!named.length) throw new Error(`no control for ${field.key}`);
    const values = [value ?? []].flat();
    if (field.kind === "order") return this.towardOrder(named, field, values);
    if (field.kind === "flag") return named[0].checked === Boolean(value) ? null : { press: driver.labelOf(named[0]) };
    if (named[0].type === "radio" || named[0].type === "checkbox") return this.towardTicks(named, field, values);
    if (form.querySelector("[data-tile]")) return this.towardTiles(form, named, values);
    if (named[0].type === "number") return this.towardNumbers(named, values);
    const wrong = values.findIndex((text, i) => named[i].value !== text);
    return wrong < 0 ? null : { press: named[wrong], text: values[wrong] };
  },

  // A person goes by a pick's words. Only where those do not tell it from the others does this go by its value.
  controlFor(named, field, value, holder) {
    const label = field.picks?.find((pick) => this.same(pick.value, value))?.label;
    const worded = named.filter((control) => label && this.words(holder(control)).startsWith(label));
    const control = worded.length === 1 ? worded[0] : named.find((control) => control.value === JSON.stringify(value));
    if (!control) throw new Error(`${field.key} does not offer ${label ?? value}`);
    return control;
  },

  towardTicks(named, field, values) {
    const wanted = values.map((value) => this.controlFor(named, field, value, driver.labelOf));
    const wrong = wanted.find((c) => !c.checked) ?? named.find((c) => c.checked && !wanted.includes(c));
    return wrong ? { press: driver.labelOf(wrong) } : null;
  },

  towardOrder(named, field, values) {
    const row = (control) => control.closest("li");
    const late = values
      .map((value) => this.controlFor(named, field, value, row))
      .find((control, i) => control !== named[i]);
    return late ? { press: row(late).querySelector("[data-earlier]") } : null;
  },

  // The parts of a spread go down before any goes up, so that there is something to share out.
  towardNumbers(named, values) {
    for (const by of [-1, 1]) {
      const i = values.findIndex((value, i) => Math.sign(value - Number(named[i].value)) === by);
      if (i < 0) continue;
      const button = named[i].parentElement.querySelector(`[data-by="${by}"]`);
      return button ? { press: button } : { press: named[i], text: String(values[i]) };
    }
    return null;
  },

  // Pennies are taken back until no tile has too many, and then laid again.
  towardTiles(form, named, values) {
    if (values.some((value, i) => named[i].valueAsNumber > value)) return { press: form.querySelector("[data-lift]") };
    const short = values.findIndex((value, i) => named[i].valueAsNumber < value);
    return short < 0 ? null : { press: form.querySelector(`[data-tile="${short}"]`) };
  },

  // Where to press next to reach an element.
  aim(press, text) {
    const spot = !this.loading && driver.aim([press].flat());
    return spot && { ...spot, text, clicks: this.clicks };
  },

  aimToward(form, field, value) {
    const next = this.toward(form, field, value);
    return next ? this.aim(next.press, next.text) : { done: true };
  },

  // The forms of the table's own moves, which no view lists, described as listed moves are.
  unlisted(types) {
    return driver.everywhere("form[data-move]").flatMap((form) => {
      const move = JSON.parse(form.dataset.move);
      return types.includes(move.type) ? [{ move, fields: this.fieldsOf(form) }] : [];
    });
  },

  fieldsOf(form) {
    const named = [...form.elements].filter((control) => control.name && control.type !== "hidden");
    return [...new Set(named.map((control) => control.name))].map((key) => {
      const ticks = named.filter(
        (control) => control.name === key && driver.labelOf(control) && "radio checkbox".includes(control.type),
      );
      if (!ticks.length) return { key, kind: "line" };
      const picks = ticks.map((tick) => ({ value: JSON.parse(tick.value), label: this.words(driver.labelOf(tick)) }));
      return { key, kind: "list" in ticks[0].dataset ? "many" : "one", picks };
    });
  },

  // The sheets that something on a screen of this size opens.
  sheets() {
    const fits = (opener) => !opener.closest(innerWidth < 700 ? ".wide-only" : ".narrow-only");
    const openers = driver.everywhere("[popovertarget]:not([popovertargetaction])").filter(fits);
    return [...new Set(openers.map((opener) => opener.getAttribute("popovertarget")))];
  },
};
controls.listen();
