import { read, write } from "./database.js";
import { dropWeights } from "./weights.js";

/** @import { Lesson } from "../protocol.js" */
/** @typedef {{id: string, lesson: Lesson}} Entry ids sort in the order of teaching, and are unique across tabs */

const CHANNEL = "letx-lessons";
const JOURNAL = "letx-unsaved-lessons";

/** @param {unknown} error */
function troubleFrom(error) {
  const name = error instanceof DOMException ? error.name : "";
  return name === "QuotaExceededError" ? "full" : name === "VersionError" ? "newer" : "blocked";
}

/**
 * The user's own lessons. It fires "change" when they do, in this tab or another.
 * Lessons are only ever added or removed by id, so two tabs cannot overwrite each other's.
 */
class Notebook extends EventTarget {
  /** @type {Entry[]} oldest first; replaced, never changed */
  entries = [];
  /** Whether the user has turned teaching off. */
  off = false;
  /** @type {"blocked" | "full" | "newer" | undefined} why the last change was not saved */
  trouble;

  /** @type {Entry[]} those that are not in the database yet */
  #unsaved = [];
  /** @type {BroadcastChannel | undefined} */
  #channel;
  /** @type {Promise<unknown> | undefined} the end of the work that is queued */
  #queue;

  /** Reads the lessons, the first time that it is called. It never fails. */
  open() {
    return (this.#queue ??= this.#open());
  }

  /**
   * Adds lessons in one transaction. They count from now on, even if they cannot be saved.
   * @param {Lesson[]} lessons
   */
  add(lessons) {
    return this.#next(async () => {
      // After the last one, even if the clock was put back.
      const time = Math.max(Date.now(), (parseInt(this.entries[this.entries.length - 1]?.id ?? "") || 0) + 1);
      const batch = `${String(time).padStart(15, "0")} ${Math.random().toString(36).slice(2)}`;
      const added = lessons.map((lesson, i) => ({ id: `${batch} ${String(i).padStart(5, "0")}`, lesson }));
      this.entries = [...this.entries, ...added];
      this.#setUnsaved([...this.#unsaved, ...added]);
      await this.#flush();
      return added.map(({ id }) => id);
    });
  }

  /** @param {string[]} ids */
  remove(ids) {
    return this.#next(async () => {
      const doomed = new Set(ids);
      const kept = (/** @type {Entry} */ { id }) => !doomed.has(id);
      const stored = this.#unsaved.filter(({ id }) => doomed.has(id)).length < doomed.size;
      this.entries = this.entries.filter(kept);
      this.#setUnsaved(this.#unsaved.filter(kept));
      void dropWeights(); // only Go knows which were theirs
      if (stored && !(await this.#save("lessons", (store) => ids.forEach((id) => store.delete(id))))) return;
      await this.#flush();
    });
  }

  /** @param {boolean} off */
  turn(off) {
    return this.#next(async () => {
      this.off = off;
      if (await this.#save("settings", (store) => store.put({ id: "off", off }))) await this.#flush();
    });
  }

  async #open() {
    try {
      this.#channel = new BroadcastChannel(CHANNEL);
      this.#channel.onmessage = () => void this.#next(() => this.#read());
    } catch {
      document.addEventListener("visibilitychange", () => document.hidden || void this.#next(() => this.#read()));
    }
    try {
      this.#unsaved = [...JSON.parse(sessionStorage.getItem(JOURNAL) ?? "[]")].filter((entry) => entry?.id);
    } catch {
      // There is no journal to be had.
    }
    this.entries = this.#unsaved;
    await this.#read();
    if (this.#unsaved.length > 0) await this.#flush();
    this.dispatchEvent(new Event("change"));
  }

  /**
   * @template T
   * @param {() => Promise<T>} work
   */
  #next(work) {
    const done = this.open().then(work);
    this.#queue = done.finally(() => this.dispatchEvent(new Event("change")));
    return this.#queue.then(() => done);
  }

  async #read() {
    try {
      const [stored, settings] = await Promise.all([read("lessons"), read("settings")]);
      const byID = new Map([...stored, ...this.#unsaved].map((entry) => [entry.id, entry]));
      this.entries = [...byID.values()].sort((a, b) => (a.id < b.id ? -1 : 1));
      this.off = settings.some((setting) => setting.off === true);
    } catch (error) {
      // Blocked storage is worth a word only once there is something to lose.
      if (troubleFrom(error) === "newer") this.trouble = "newer";
    }
  }

  /**
   * A reload aborts a transaction. Session storage is written at once and outlives the reload, so it is the journal.
   * @param {Entry[]} entries
   */
  #setUnsaved(entries) {
    this.#unsaved = entries;
    try {
      sessionStorage.removeItem(JOURNAL);
      if (entries.length > 0) sessionStorage.setItem(JOURNAL, JSON.stringify(entries));
    } catch {
      // The database may still take them.
    }
  }

  async #flush() {
    const entries = this.#unsaved;
    if (entries.length === 0) this.trouble = undefined;
    else if (await this.#save("lessons", (store) => entries.forEach((entry) => store.put(entry)))) this.#setUnsaved([]);
  }

  /** @type {(...args: Parameters<typeof write>) => Promise<boolean>} */
  #save = async (store, change) => {
    try {
      await write(store, change).catch(async (error) => {
        if (troubleFrom(error) !== "full") throw error;
        await dropWeights(); // a lesson matters more than the cache
        await write(store, change);
      });
      this.trouble = undefined;
      this.#channel?.postMessage(null);
    } catch (error) {
      this.trouble = troubleFrom(error);
    }
    return !this.trouble;
  };
}

export const notebook = new Notebook();
