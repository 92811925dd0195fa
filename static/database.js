// IndexedDB. A database is not made until there is something to keep, and any call here may be refused.

const VERSION = 1;
/** Some browsers never answer a request to open, and the solver must not wait on that. In milliseconds. */
const PATIENCE = 5000;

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

/** @template {string} Store */
export class Database {
  #name;
  #stores;
  /** @type {IDBDatabase | undefined} */
  #opened;

  /**
   * @param {string} name
   * @param {Store[]} stores each holds records with an id
   */
  constructor(name, stores) {
    this.#name = name;
    this.#stores = stores;
  }

  /**
   * Returns all records of a store, in the order of their ids.
   * @param {Store} store
   * @returns {Promise<any[]>}
   */
  async read(store) {
    const transaction = (await this.#connect(store, false))?.transaction(store);
    if (!transaction) return [];
    const request = transaction.objectStore(store).getAll();
    await finished(transaction);
    return request.result;
  }

  /**
   * Changes a store in one transaction: wholly or not at all.
   * @param {Store} store
   * @param {(store: IDBObjectStore) => void} change
   * @param {boolean} vital if not, the change needs no new database, and no wait for the disk
   */
  async write(store, change, vital) {
    const durability = vital ? "strict" : "relaxed";
    const transaction = (await this.#connect(store, vital))?.transaction(store, "readwrite", { durability });
    if (!transaction) return;
    try {
      change(transaction.objectStore(store));
    } catch (error) {
      transaction.abort(); // left alone, it would commit the requests that were made before the error
      throw error;
    }
    transaction.commit?.();
    await finished(transaction);
  }

  /**
   * A connection that the browser has lost refuses every transaction, and may not have said so with "close".
   * @param {Store} store
   * @param {boolean} create
   */
  #connect(store, create) {
    try {
      this.#opened?.transaction(store);
    } catch {
      this.#opened = undefined;
    }
    return this.#opened ?? this.#open(create);
  }

  /**
   * @param {boolean} create
   * @returns {Promise<IDBDatabase | undefined>} nothing if there is no database, and none is to be made
   */
  #open(create) {
    return new Promise((resolve, reject) => {
      const request = indexedDB.open(this.#name, VERSION);
      const timer = setTimeout(() => reject(new Error("IndexedDB does not answer")), PATIENCE);
      let absent = false;
      request.onupgradeneeded = () => {
        absent = !create;
        if (absent) request.transaction?.abort();
        else for (const store of this.#stores) request.result.createObjectStore(store, { keyPath: "id" });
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
          if (this.#opened === opened) this.#opened = undefined;
        };
        resolve((this.#opened = opened));
      };
    });
  }
}
