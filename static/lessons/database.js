// The IndexedDB database. It is not made until there is something to keep, and any call here may be refused.

/** @typedef {"lessons" | "settings" | "weights"} Store */

const NAME = "letx";
const VERSION = 1;
/** Some browsers never answer a request to open, and the solver must not wait on that. In milliseconds. */
const PATIENCE = 5000;

/** @type {IDBDatabase | undefined} */
let database;

/**
 * @param {boolean} create
 * @returns {Promise<IDBDatabase | undefined>} nothing if there is no database, and none is to be made
 */
function open(create) {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(NAME, VERSION);
    const timer = setTimeout(() => reject(new Error("IndexedDB does not answer")), PATIENCE);
    let absent = false;
    request.onupgradeneeded = () => {
      absent = !create;
      if (absent) request.transaction?.abort();
      else for (const store of ["lessons", "settings", "weights"]) request.result.createObjectStore(store, { keyPath: "id" });
    };
    request.onerror = (event) => {
      event.preventDefault();
      clearTimeout(timer);
      if (absent) resolve(undefined);
      else reject(request.error);
    };
    request.onsuccess = () => {
      clearTimeout(timer);
      const opened = request.result;
      // A newer letx in another tab, or the user clearing the site's data.
      opened.onversionchange = opened.onclose = () => {
        opened.close();
        if (database === opened) database = undefined;
      };
      resolve((database = opened));
    };
  });
}

/**
 * @param {IDBTransaction} transaction
 * @returns {Promise<void>}
 */
function finished(transaction) {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve();
    transaction.onabort = () => reject(transaction.error);
  });
}

/**
 * Returns all records of a store, in the order of their ids.
 * @param {Store} store
 * @returns {Promise<any[]>}
 */
export async function read(store) {
  const transaction = (database ?? (await open(false)))?.transaction(store);
  if (!transaction) return [];
  const request = transaction.objectStore(store).getAll();
  await finished(transaction);
  return request.result;
}

/**
 * Changes a store in one transaction: wholly or not at all.
 * @param {Store} store
 * @param {(store: IDBObjectStore) => void} change
 */
export async function write(store, change) {
  const vital = store !== "weights"; // weights can be derived again: they need no new database, and no wait for the disk
  const durability = vital ? "strict" : "relaxed";
  const transaction = (database ?? (await open(vital)))?.transaction(store, "readwrite", { durability });
  if (!transaction) return;
  change(transaction.objectStore(store));
  transaction.commit?.();
  await finished(transaction);
}
