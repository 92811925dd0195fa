// The reader's two files: fetching them, keeping them on the device, and checking them whenever they are used.

import { Download, Failure, locate, modules, unpack } from "../parts/kit.js";
import { readerDatabase } from "./database.js";
import { Sha256 } from "./sha256.js";

export const moduleFile = locate(/** @type {Asset} */ (modules.reader));
export const weightsFile = locate(PART.reader);
const all = [moduleFile, weightsFile];

/** @typedef {Map<string | undefined, Blob>} Files as they came, packed or not, by the SHA-256 of what they unpack to */

/** @returns {Promise<Files>} those on the device, which may be from another version of the site */
export async function stored() {
  const records = await readerDatabase.read("files").catch(() => []);
  return new Map(records.filter(({ body }) => body instanceof Blob).map(({ id, body }) => [id, body]));
}

/** @param {Files} files */
const lacking = (files) => all.filter(({ sha256 }) => !files.has(sha256)).map((asset) => new Download(asset));

/**
 * Counts the bytes that complete would fetch.
 * @param {Files} files
 */
export const toDownload = (files) => lacking(files).reduce((sum, { total }) => sum + total, 0);

/**
 * Downloads what files lacks into it.
 * @param {Files} files
 * @param {AbortSignal} signal
 * @param {(loaded: number) => void} onProgress
 */
export async function complete(files, signal, onProgress) {
  const downloads = lacking(files);
  const report = () => onProgress(downloads.reduce((sum, { loaded }) => sum + loaded, 0));
  // A second copy in the browser's cache would outlast "Remove".
  for (const download of downloads) files.set(download.asset.sha256, await download.fetch({ cache: "no-store", signal }, report));
}

/**
 * Gives a file's bytes piece by piece, so that the page never holds them all. If they are not what the site was built
 * with, it fails after the last, and the file is forgotten.
 * @param {Files} files
 * @param {Asset} asset
 */
export async function* pieces(files, asset) {
  const sum = new Sha256();
  try {
    const source = (await unpack(files.get(asset.sha256) ?? new Blob())).getReader();
    let size = 0;
    for (let piece = await source.read(); !piece.done; piece = await source.read()) {
      sum.add(piece.value);
      if ((size += piece.value.length) > (asset.size ?? 0)) break;
      yield piece.value;
    }
    if (sum.finish() === asset.sha256) return;
  } catch {
    // It does not unpack, or the browser has lost what it stored.
  }
  files.delete(asset.sha256);
  await readerDatabase.write("files", (store) => store.delete(asset.sha256 ?? ""), false).catch(() => {});
  throw new Failure("damaged", asset);
}

/**
 * Stores the files that are not stored yet, and drops those of other versions.
 * @param {Files} files
 */
export async function keep(files) {
  const before = await stored();
  const change = (/** @type {IDBObjectStore} */ store) => {
    for (const id of before.keys()) if (!all.some(({ sha256 }) => sha256 === id)) store.delete(id ?? "");
    for (const { sha256: id } of all) if (!before.has(id)) store.put({ id, body: files.get(id) });
  };
  await readerDatabase.write("files", change, true).catch(() => {}); // what is stored afterwards tells
}

export const forget = () => readerDatabase.write("files", (store) => store.clear(), false).catch(() => {});
