// Gives a worker the page's lessons and profiles. A new worker starts with none.

import { notebook } from "../lessons/notebook.js";
import { Download } from "./download.js";
import { Failure } from "./failure.js";
import { bytes } from "./unpack.js";

/** @import { Connection } from "./connection.js" */
/** @import { Entry } from "../lessons/notebook.js" */

/** @type {WeakMap<Connection, Entry[]>} */
const sentLessons = new WeakMap();
/** @type {WeakMap<Connection, Map<string, Promise<void>>>} */
const sentProfiles = new WeakMap();

/**
 * Sends the user's lessons from the first that the worker lacks. Requests are answered in order, so none need wait.
 * @param {Connection} connection
 */
export function sendLessons(connection) {
  const sent = sentLessons.get(connection) ?? [];
  const { entries } = notebook;
  let count = 0;
  while (count < sent.length && sent[count]?.id === entries[count]?.id) count++;
  if (count === sent.length && count === entries.length) return;
  sentLessons.set(connection, entries);
  const file = new TextEncoder().encode(JSON.stringify(entries.slice(count).map(({ lesson }) => lesson)));
  connection.send({ op: "remember", count }, file).catch(() => {}); // a worker that stops says so through the runtime
}

/** @type {Set<string>} */
const failedBefore = new Set();
/** @type {Map<string, Blob>} the profiles that loaded, so that the next worker gets the very same */
const files = new Map();

/**
 * Downloads a read-only profile into the worker, once. After a failure, the next call tries again.
 * @param {Connection} connection
 * @param {string} url
 */
export function sendProfile(connection, url) {
  const profiles = sentProfiles.get(connection) ?? new Map();
  sentProfiles.set(connection, profiles);
  const send = async () => {
    try {
      const file = files.get(url) ?? new Blob([await new Download({ url }).run(failedBefore.has(url), () => {})]);
      const { error } = await connection.send({ op: "profile", profile: url }, await bytes(file));
      if (error) throw new Failure("profile", { url, detail: error });
      files.set(url, file);
    } catch (failure) {
      failedBefore.add(url);
      profiles.delete(url);
      throw failure;
    }
  };
  if (!profiles.has(url)) profiles.set(url, send());
  return profiles.get(url);
}
