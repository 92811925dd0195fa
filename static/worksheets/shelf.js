// The teacher's worksheets in IndexedDB. Each is stored as its backup file is, so Go reads every version of both.

import { Database } from "../database.js";

/** @import { Sheet } from "./types.js" */
/** @typedef {{id: string, title: string, count: number, changed: number, file: string}} Saved */
/** @typedef {{typed?: string, open?: string}} Desk what is in the field, and the id of the sheet on show */

/** @type {Database<"sheets" | "desk">} */
const database = new Database("letx-worksheets", ["sheets", "desk"]);

/** It fires "change" when `failing` does. What could not be stored lasts as long as the page. */
class Shelf extends EventTarget {
  failing = false;
  /** @type {Map<string, Saved>} */
  #unstored = new Map();

  /** @returns {Promise<Saved[]>} the latest first */
  async list() {
    /** @type {Saved[]} */
    const stored = await database.read("sheets").catch(() => []);
    return [...stored.filter(({ id }) => !this.#unstored.has(id)), ...this.#unstored.values()].sort((a, b) => b.changed - a.changed);
  }

  /**
   * @param {string} id
   * @param {Sheet} sheet
   */
  keep(id, sheet) {
    const count = sheet.problems.filter(({ version }) => version !== "B").length;
    return this.put({ id, title: sheet.title ?? "", count, changed: Date.now(), file: JSON.stringify(sheet) });
  }

  /** @param {Saved} saved */
  async put(saved) {
    this.#unstored.set(saved.id, saved);
    const stored = await database.write("sheets", (store) => store.put(saved), true).then(() => true, () => false);
    if (stored && this.#unstored.get(saved.id) === saved) this.#unstored.delete(saved.id);
    this.failing = !stored;
    this.dispatchEvent(new Event("change"));
  }

  /** @param {string} id */
  async remove(id) {
    this.#unstored.delete(id);
    await database.write("sheets", (store) => store.delete(id), false).catch(() => {});
  }

  /** @returns {Promise<Desk>} */
  async desk() {
    const records = await database.read("desk").catch(() => []);
    return Object.fromEntries(records.map(({ id, value }) => [id, value]));
  }

  /**
   * @param {keyof Desk} id
   * @param {string} value
   */
  leave(id, value) {
    return database.write("desk", (store) => store.put({ id, value }), true).catch(() => {}); // keep reports the same failure
  }
}

export const shelf = new Shelf();
