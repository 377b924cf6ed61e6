// Drafts are kept in localStorage, whose writes are done by the time that a key is let go.

/**
 * `revision` names one write, and `parent` the write that it was made from.
 * @typedef {{text: string, title: string, changed: number, revision: string, parent: string}} Stored
 * @typedef {{text: string, changed: number}} Version
 */

const prefix = "vigil-draft:";
const mostVersions = 30;
const versionGap = 2 * 60_000;

const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** @param {string} key */
function read(key) {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null");
  } catch {
    return null; // Storage is refused, which the first write reports.
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
function write(key, value) {
  try {
    localStorage.setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** @returns {(Stored & {id: string})[]} The latest first. */
export function storedDrafts() {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(prefix))
      .map((key) => ({ ...read(key), id: key.slice(prefix.length) }))
      .sort((a, b) => b.changed - a.changed);
  } catch {
    return [];
  }
}

/** @param {string} id */
export function forget(id) {
  for (const key of [prefix, "vigil-versions:", "vigil-downloaded:"]) localStorage.removeItem(key + id);
}

export class Draft {
  /** Whether the device has `text`. It is undefined until there has been something to keep. @type {boolean | undefined} */
  kept;
  /** True once this tab's text has become a draft of its own, because another tab changed the first. */
  parted = false;
  title = "";
  revision = "";
  downloadedAt = 0;

  /** @param {string} text */
  constructor(text, id = newId()) {
    this.text = text;
    this.id = id;
  }

  /** @param {string} id */
  static open(id) {
    const stored = /** @type {Stored | null} */ (read(prefix + id));
    if (!stored) return undefined;
    return Object.assign(new Draft(stored.text, id), { kept: true, revision: stored.revision, title: stored.title });
  }

  /** @returns {Version[]} The latest first. */
  get versions() {
    return read("vigil-versions:" + this.id) ?? [];
  }

  /** @returns {number} */
  get downloaded() {
    return read("vigil-downloaded:" + this.id) ?? this.downloadedAt;
  }

  noteDownload() {
    this.downloadedAt = Date.now();
    write("vigil-downloaded:" + this.id, this.downloadedAt);
  }

  /**
   * @param {string} text
   * @param {boolean} sweeping True keeps the text before it as a version, however lately one was kept.
   */
  change(text, sweeping) {
    const before = this.text;
    this.text = text;
    this.save();
    const { versions } = this;
    const due = sweeping || Date.now() - (versions[0]?.changed ?? 0) > versionGap;
    if (!due || before === versions[0]?.text) return;
    const next = [{ text: before, changed: Date.now() }, ...versions].slice(0, mostVersions);
    while (next.length && !write("vigil-versions:" + this.id, next)) next.pop();
  }

  save() {
    const stored = /** @type {Stored | null} */ (read(prefix + this.id));
    if (stored && stored.revision !== this.revision) this.part();
    const next = { text: this.text, title: this.title, changed: Date.now(), revision: newId(), parent: this.revision };
    do this.kept = write(prefix + this.id, next);
    while (!this.kept && dropOldestVersion());
    if (this.kept) this.revision = next.revision;
  }

  part() {
    Object.assign(this, { id: newId(), parted: true, revision: "", downloadedAt: 0 });
  }

  /**
   * Takes up another tab's write if it was made from this tab's text. Otherwise both are kept.
   * @param {StorageEvent} event
   * @returns {boolean} Whether the write was to this draft.
   */
  hear({ key, newValue }) {
    if (key !== null && key !== prefix + this.id) return false;
    const theirs = /** @type {Stored | null} */ (JSON.parse(newValue ?? "null"));
    if (!theirs) {
      this.kept &&= false;
    } else if (this.kept && theirs.parent === this.revision) {
      Object.assign(this, { text: theirs.text, revision: theirs.revision });
    } else {
      this.part();
      this.save();
    }
    return true;
  }
}

/** Makes room for a draft, which matters more than any earlier version. It reports whether there was one to drop. */
function dropOldestVersion() {
  const held = storedDrafts().map(({ id }) => new Draft("", id));
  const draft = held.findLast(({ versions }) => versions.length);
  return !!draft && write("vigil-versions:" + draft.id, draft.versions.slice(0, -1));
}
