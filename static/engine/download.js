// Downloads with progress. Nothing here trusts a header: hosts give wrong MIME types, some do not compress
// WebAssembly, and some unpack a .gz file on the way. So letx ships its files gzipped and looks at the bytes.

import { carried, decode } from "./carried.js";
import { Failure, PATIENCE } from "./failure.js";
import { renewScript, runScript } from "./script.js";
import { bytes, isGzip, Unpacker } from "./unpack.js";

/** @typedef {{cache: RequestCache, signal?: AbortSignal}} Options */
/** @typedef {(chunk: Uint8Array<ArrayBuffer>) => unknown} Sink */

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
    const unpacker = new Unpacker(this.most);
    await this.#pass((chunk) => unpacker.add(chunk), { cache: fresh ? "reload" : "default" }, onProgress);
    const file = await unpacker.finish();
    if (!file || (this.asset.size && file.length !== this.asset.size)) throw new Failure("damaged", this);
    return file;
  }

  /**
   * Returns the file as it came, packed or not.
   * @param {Options} options
   * @param {() => void} onProgress
   */
  async fetch(options, onProgress) {
    /** @type {Blob[]} which the browser may move to disk */
    const chunks = [];
    await this.#pass((chunk) => chunks.push(new Blob([chunk])), options, onProgress);
    return new Blob(chunks);
  }

  /**
   * Hands the file over as it comes, and then checks that it was whole.
   * @param {Sink} sink
   * @param {Options} options
   * @param {() => void} onProgress
   */
  async #pass(sink, options, onProgress) {
    // The one-file page knows its own files by bare names.
    if (FORM === "file" && !this.url.includes(":")) return void sink(await bytes(await carried(this.url)));
    let [size, packed, start] = [0, false, ""];
    /** @type {Sink} */
    const watched = (chunk) => {
      if (size === 0) packed = isGzip(chunk);
      if (size < 64) start += String.fromCharCode(...chunk.subarray(0, 64));
      this.#count((size += chunk.length), packed);
      onProgress();
      sink(chunk);
    };
    await this.#receive(watched, options).catch(async (failure) => watched(await bytes(await this.#receiveAsScript(failure))));
    const expected = packed ? this.asset.packed?.size : this.asset.size;
    if (expected && size !== expected) {
      // A sign-in page or a "not found" page sent in the file's place is short too, but was not cut.
      const webPage = /^(\xef\xbb\xbf)?\s*</.test(start);
      throw new Failure(size < expected && !webPage ? "cut-short" : "damaged", this);
    }
  }

  /**
   * @param {Sink} sink
   * @param {Options} options
   */
  async #receive(sink, { cache, signal }) {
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
      let received = 0;
      for (let part = await reader.read(); !part.done; part = await reader.read()) {
        clearTimeout(timer);
        timer = watch();
        sink(part.value);
        if ((received += part.value.length) >= this.most) await reader.cancel();
      }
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
   */
  async #receiveAsScript(failure) {
    const { url, asset } = this;
    const ownOrigin = url.startsWith(`${self.origin}/`) && !url.startsWith("file:");
    if (failure.code !== "unreachable" || ownOrigin || !asset.script || url !== (asset.packed ?? asset).url) throw failure;
    // A script shows no progress, so silence does not mean that it has stalled.
    const text = await runScript(`${url}.js`, undefined, 20 * PATIENCE).catch(() => Promise.reject(failure));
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
