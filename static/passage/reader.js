import { Failure, runtime } from "../parts/kit.js";
import { complete, forget, keep, moduleFile, pieces, stored, toDownload, weightsFile } from "./files.js";

/** @import { Connection } from "../engine/connection.js" */
/** @import { Files } from "./files.js" */

/**
 * @typedef {{phase: "unknown" | "idle" | "starting" | "ready"}
 *   | {phase: "downloading", loaded: number, total: number}
 *   | {phase: "failed" | "unavailable", failure: Error}} State
 */

/** A module whose one function has a SIMD instruction: i32.const 0, i8x16.splat. */
const SIMD = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11];

/** The page's one reader. It fires "change" whenever its state does. */
class Reader extends EventTarget {
  /** @type {State} */
  state = { phase: "unknown" };
  /** The bytes that are not on this device, as last seen. */
  missing = 0;
  /** The bytes that are, perhaps from another version of the site. */
  taken = 0;
  /** @type {Promise<void> | undefined} */
  #ready;
  #cancel = new AbortController();
  /** @type {Files} downloaded and not stored, so that a retry need not fetch them again */
  #held = new Map();

  constructor() {
    super();
    // The weights are on the site only gzipped, since some hosts would not take the plain file.
    const able = globalThis.WebAssembly?.validate(Uint8Array.from(SIMD)) && "DecompressionStream" in globalThis;
    if (!able) this.state = { phase: "unavailable", failure: new Failure("no-simd") };
    runtime.addEventListener("stop", (event) => {
      if (this.state.phase === "ready") this.#end({ phase: "failed", failure: /** @type {CustomEvent} */ (event).detail });
    });
  }

  /** Looks at what is on the device. */
  async look() {
    const files = await this.#count();
    this.#set(this.state.phase === "unknown" ? { phase: "idle" } : this.state);
    return files;
  }

  /** Starts the reader if that takes no download. */
  async resume() {
    const files = await this.#count();
    if (this.missing === 0 && ["unknown", "idle"].includes(this.state.phase)) await this.load(files);
    else await this.look();
  }

  /**
   * Downloads what is missing and starts the reader, unless it is running or on its way. This is also the retry.
   * @param {Files} [files] those on the device, if they were just looked at
   */
  load(files) {
    if (this.state.phase === "unavailable") return Promise.reject(this.state.failure);
    return (this.#ready ??= this.#load(files).catch(async (failure) => {
      await this.#count();
      this.#end(failure.code === "cancelled" ? { phase: "idle" } : { phase: "failed", failure });
      throw failure;
    }));
  }

  cancel() {
    this.#cancel.abort();
  }

  /** Deletes the files, and goes back to the solver's build, which frees the memory. */
  async remove() {
    this.cancel();
    await this.#ready?.catch(() => {});
    this.#held.clear();
    await forget();
    await this.#count();
    // Without a connection there may be no solver's build to be had, and then this one serves until the page closes.
    if (runtime.build === "reader") await runtime.replace("solver").catch(() => {});
    this.#end(this.state.phase === "unavailable" ? this.state : { phase: "idle" });
  }

  async #count() {
    const files = await stored();
    this.missing = toDownload(files);
    this.taken = [...files.values()].reduce((sum, { size }) => sum + size, 0);
    return files;
  }

  /** @param {Files} [known] */
  async #load(known) {
    const { signal } = (this.#cancel = new AbortController());
    const files = (this.#held = new Map([...this.#held, ...(known ?? (await stored()))]));
    const total = toDownload(files);
    const report = (/** @type {number} */ loaded) => this.#set({ phase: "downloading", loaded, total });
    if (total > 0) report(0);
    await complete(files, signal, report);
    this.#set({ phase: "starting" });
    await runtime.replace("reader", { module: () => module(files), furnish: (connection) => furnish(connection, files, signal) });
    await keep(files);
    this.#held = new Map();
    await this.#count();
    if (runtime.build !== "reader") throw new Failure("stopped");
    this.#set({ phase: "ready" });
  }

  /** @param {State} state */
  #end(state) {
    this.#ready = undefined;
    this.#set(state);
  }

  /** @param {State} state */
  #set(state) {
    this.state = state;
    this.dispatchEvent(new Event("change"));
  }
}

/** @param {Files} files */
async function module(files) {
  const bytes = new Uint8Array(moduleFile.size ?? 0);
  let at = 0;
  for await (const piece of pieces(files, moduleFile)) {
    bytes.set(piece, at);
    at += piece.length;
  }
  return bytes;
}

/**
 * Streams the weights into the worker, where they are the only whole copy.
 * @param {Connection} connection
 * @param {Files} files
 * @param {AbortSignal} signal
 */
async function furnish(connection, files, signal) {
  /** @type {Connection["send"]} */
  const send = async (request, file) => {
    const reply = await connection.send(request, file);
    if (signal.aborted) throw new Failure("cancelled");
    if (reply.error) throw new Failure("model", { url: weightsFile.url, detail: reply.error });
    return reply;
  };
  // A piece is copied because sending takes its whole buffer, which the stream may share among pieces.
  for await (const piece of pieces(files, weightsFile)) await send({ op: "reader-piece", count: weightsFile.size ?? 0 }, piece.slice());
  await send({ op: "reader-open" });
}

export const reader = new Reader();
