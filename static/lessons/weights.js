// The cache of weights derived from lessons. Go names each record by a checksum of its model and lessons, and derives
// again whatever is missing, so no failure here needs reporting.

import { read, write } from "./database.js";

/** Another build may learn differently. */
const build = `${BUILD.modules.solver.url} ${BUILD.model.url}`;

/** Returns all that keepWeights was given, joined. */
export async function readWeights() {
  /** @type {{build: string, bytes: Uint8Array}[]} */
  const all = await read("weights").catch(() => []);
  const records = all.filter((record) => record.build === build && record.bytes instanceof Uint8Array);
  if (records.length < all.length) void dropWeights();
  const joined = new Uint8Array(records.reduce((size, { bytes }) => size + bytes.length, 0));
  let at = 0;
  for (const { bytes } of records) {
    joined.set(bytes, at);
    at += bytes.length;
  }
  return joined;
}

/** @param {string | undefined} weights from a reply */
export async function keepWeights(weights) {
  if (!weights) return;
  const id = weights.slice(0, 12); // they begin with their checksum
  const bytes = Uint8Array.from(atob(weights), (character) => character.charCodeAt(0));
  await write("weights", (store) => store.put({ id, build, bytes })).catch(() => {});
}

export function dropWeights() {
  return write("weights", (store) => store.clear()).catch(() => {});
}
