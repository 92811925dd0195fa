import { Database } from "../database.js";

/** The reader's files, each under its SHA-256. Unlike the Cache API, IndexedDB is there on plain HTTP too. */
export const readerDatabase = new Database("letx-reader", ["files"]);
