// The database of lessons.

import { Database } from "../database.js";

/** @typedef {"lessons" | "settings" | "weights"} Store */

/** @type {Database<Store>} */
const database = new Database("letx", ["lessons", "settings", "weights"]);

/** @param {Store} store */
export const read = (store) => database.read(store);

/**
 * Weights are not vital, since they can be derived again.
 * @param {Store} store
 * @param {(store: IDBObjectStore) => void} change
 */
export const write = (store, change) => database.write(store, change, store !== "weights");
