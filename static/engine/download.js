// Downloads with progress. Nothing here trusts a header: hosts give wrong MIME types, some do not compress
// WebAssembly, and some unpack a .gz file on the way. So letx ships its files gzipped and looks at the bytes.

import { carried, decode } from "./carried.js";
import { Failure, PATIENCE } from "./failure.js";
import { renewScript, runScript } from "./script.js";

/** The limit on a model, and above that on a profile. Go refuses a file that was cut one byte past it. */
const LARGEST = 50_000_000;

/** One file on its way. */
export class Download {
  /** The bytes so far, counted against total. */
  loaded = 0;

  /** @param {Asset} asset */
  constructor(asset) {
    this.asset = asset;
    const source = asset.packed && "DecompressionStream" in globalThis ? asset.packed : asset;
    this.url = source.url;
    /** The bytes in all, or 0 if that is not known. */
    this.total = source.size ?? 0;
    /** No more is taken, from the host or by unpacking. */
    this.most = (asset.size || LARGEST) + 1;
  }

  /**
   * @param {boolean} fresh whether to pass over the browser's cache, which may hold the copy that just failed
   * @param {() => void} onProgress
   * @returns {Promise<Uint8Array<ArrayBuffer>>}
   */
  async run(fresh, onProgress) {
    const stream = await unpack(await this.fetch({ cache: fresh ? "reload" : "default" }, onProgress));
    const bytes = await take(stream, this.most).catch(() => undefined);
    if (!bytes || (this.asset.size && bytes.length !== this.asset.size)) throw new Failure("damaged", this);
    return bytes;
  }

  /**
   * Returns the file as it came, packed or not.
   * @param {{cache: RequestCache, signal?: AbortSignal}} options
   * @param {() => void} onProgress
   */
  async fetch(options, onProgress) {
    // The one-file page knows its own files by bare names.
    if (FORM === "file" && !this.url.includes(":")) return carried(this.url);
    const body = await this.#receive(options, onProgress).catch((failure) => this.#receiveAsScript(failure, onProgress));
    const expected = (await isGzip(body)) ? this.asset.packed?.size : this.asset.size;
    if (expected && body.size !== expected) {
      // A sign-in page or a "not found" page sent in the file's place is short too, but was not cut.
      const webPage = /^\s*</.test(await body.slice(0, 64).text());
      throw new Failure(body.size < expected && !webPage ? "cut-short" : "damaged", this);
    }
    return body;
  }

  /**
   * @param {{cache: RequestCache, signal?: AbortSignal}} options
   * @param {() => void} onProgress
   */
  async #receive({ cache, signal }, onProgress) {
    const stall = new AbortController();
    const watch = () => setTimeout(() => stall.abort(), PATIENCE);
    let timer = watch();
    let response;
    if (signal?.aborted) stall.abort();
    signal?.addEventListener("abort", () => stall.abort());
    try {
      response = await fetch(this.url, { signal: stall.signal, cache });
      if (this.asset.size && (response.status === 404 || response.status === 410)) {
        renewScript();
        throw new Failure("http", { url: this.url, detail: response.status, sentence: "gone" });
      }
      if (!response.ok || !response.body) throw new Failure("http", { url: this.url, detail: response.status });
      this.total ||= Number(response.headers.get("Content-Length"));
      const reader = response.body.getReader();
      const chunks = [];
      let received = 0;
      let packed;
      for (let part = await reader.read(); !part.done; part = await reader.read()) {
        clearTimeout(timer);
        timer = watch();
        packed ??= part.value[0] === GZIP[0];
        chunks.push(new Blob([part.value])); // which the browser may move to disk
        received += part.value.length;
        this.#count(received, packed);
        onProgress();
        if (received >= this.most) await reader.cancel();
      }
      return new Blob(chunks);
    } catch (error) {
      if (error instanceof Failure) throw error;
      if (signal?.aborted) throw new Failure("cancelled");
      throw new Failure(stall.signal.aborted ? "stalled" : response ? "cut-short" : "unreachable", this);
    } finally {
      clearTimeout(timer);
    }
  }

  /**
   * A sandboxed frame, a page from file:// and a page of another origin may run a script that they may not fetch.
   * @param {Failure} failure why it could not be fetched
   * @param {() => void} onProgress
   */
  async #receiveAsScript(failure, onProgress) {
    const { url, asset } = this;
    const ownOrigin = url.startsWith(`${self.origin}/`) && !url.startsWith("file:");
    if (failure.code !== "unreachable" || ownOrigin || !asset.script || url !== (asset.packed ?? asset).url) throw failure;
    // A script shows no progress, so silence does not mean that it has stalled.
    const text = await runScript(`${url}.js`, undefined, 20 * PATIENCE).catch(() => Promise.reject(failure));
    this.loaded = this.total;
    onProgress();
    return decode(String(text), url);
  }

  /**
   * Bytes that arrive unpacked are scaled to the size that was promised.
   * @param {number} received
   * @param {boolean} packed
   */
  #count(received, packed) {
    const scale = !packed && this.asset.size ? this.total / this.asset.size : 1;
    this.loaded = Math.min(Math.round(received * scale), this.total || Infinity);
  }
}

/**
 * Reads a stream to its end, or to that many bytes.
 * @param {ReadableStream<Uint8Array<ArrayBuffer>>} stream
 * @param {number} most
 */
async function take(stream, most) {
  const reader = stream.getReader();
  const pieces = [];
  let size = 0;
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    pieces.push(piece.value.subarray(0, most - size));
    size = Math.min(size + piece.value.length, most);
    if (size === most) await reader.cancel();
  }
  const bytes = new Uint8Array(size);
  let at = 0;
  for (const piece of pieces) {
    bytes.set(piece, at);
    at += piece.length;
  }
  return bytes;
}

const GZIP = [0x1f, 0x8b];

/** @param {Blob} body */
async function isGzip(body) {
  const start = new Uint8Array(await body.slice(0, GZIP.length).arrayBuffer());
  return GZIP.every((byte, i) => start[i] === byte);
}

/**
 * @param {Blob} body
 * @returns {Promise<ReadableStream<Uint8Array<ArrayBuffer>>>}
 */
export async function unpack(body) {
  if (!(await isGzip(body))) return body.stream();
  if (!("DecompressionStream" in globalThis)) throw new Failure("unsupported", { detail: "DecompressionStream" });
  return body.stream().pipeThrough(new DecompressionStream("gzip"));
}
