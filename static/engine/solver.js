import { Download } from "./download.js";
import { Failure } from "./failure.js";
import { locate, runtime } from "./runtime.js";

/** @import { Reply, Result } from "../protocol.js" */
/** @import { Connection } from "./connection.js" */

/**
 * @typedef {{phase: "idle" | "ready"}
 *   | {phase: "loading", loaded: number, total: number}
 *   | {phase: "failed", failure: Error}} State total is 0 where it is not known
 */

/** Enough solves for the browser to have optimised the solver's hot code. */
const REHEARSALS = 60;

/** One model in the shared worker. It fires "change" whenever its state does. */
export class Solver extends EventTarget {
  /** @type {State} */
  state = { phase: "idle" };
  #asset;
  #download;
  #asked = false;
  /** @type {Promise<Connection> | undefined} */
  #ready;

  /** @param {Asset} asset */
  constructor(asset) {
    super();
    this.#asset = asset;
    this.#download = new Download(asset);
    runtime.addEventListener("progress", () => this.#progress());
    runtime.addEventListener("stop", (event) => {
      if (this.state.phase === "ready") this.#fail(/** @type {CustomEvent} */ (event).detail);
    });
  }

  /** Gets the model ready unless it is, or is on its way. After a failure, this is the retry. */
  load() {
    return (this.#ready ??= this.#load().catch((failure) => {
      this.#fail(failure);
      throw failure;
    }));
  }

  /**
   * @param {"solve" | "show"} op
   * @param {string} text
   * @returns {Promise<Reply & {result: Result}>}
   */
  async ask(op, text) {
    this.#asked = true;
    const connection = await this.load();
    const { result, ...reply } = await connection.send({ op, model: this.#asset.url, text });
    if (result) return { result, ...reply };
    // Go always has a result for a text, so it is in no state to go on.
    const failure = Object.assign(new Failure("stopped"), { cause: reply.error });
    connection.stop(failure);
    throw failure;
  }

  async #load() {
    const retry = this.state.phase === "failed";
    this.#download = new Download(this.#asset);
    const both = Promise.all([runtime.connect(), this.#download.run(retry, () => this.#progress())]);
    this.#set(this.#loading());
    const [connection, file] = await both;
    const { error } = await connection.send({ op: "load", model: this.#asset.url }, file);
    if (error) throw new Failure("model", { url: this.#asset.url, detail: error });
    this.#set({ phase: "ready" });
    this.#rehearse(connection).catch(() => {}); // a worker that stops says so through the runtime
    return connection;
  }

  /**
   * A browser compiles WebAssembly as it runs, which makes the first solve ten times slower than the rest. The time
   * that the user spends typing can pay for that. Real work ends it.
   * @param {Connection} connection
   */
  async #rehearse(connection) {
    for (let i = 0; i < REHEARSALS && !this.#asked; i++) await connection.send({ op: "rehearse", model: this.#asset.url });
  }

  /** @returns {State} */
  #loading() {
    const [module, model] = [runtime.download, this.#download];
    return { phase: "loading", loaded: module.loaded + model.loaded, total: model.total && module.total + model.total };
  }

  #progress() {
    if (this.state.phase === "loading") this.#set(this.#loading());
  }

  /** @param {Error} failure */
  #fail(failure) {
    this.#ready = undefined;
    this.#set({ phase: "failed", failure });
  }

  /** @param {State} state */
  #set(state) {
    this.state = state;
    this.dispatchEvent(new Event("change"));
  }
}

/** @type {Map<string, Solver>} */
const solvers = new Map();

/**
 * Returns the page's one Solver for a model.
 * @param {string | URL | null} [model] relative to the page; the shipped model if there is none
 */
export function solverFor(model) {
  // A link resolves the address without throwing, so a malformed one fails where all others do: in the download.
  const asset = model ? { url: Object.assign(document.createElement("a"), { href: model }).href } : locate(BUILD.model);
  const solver = solvers.get(asset.url) ?? new Solver(asset);
  solvers.set(asset.url, solver);
  return solver;
}
