import { notebook } from "../lessons/notebook.js";
import { keepWeights, readWeights } from "../lessons/weights.js";
import { Download } from "./download.js";
import { Failure } from "./failure.js";
import { locate, runtime } from "./runtime.js";
import { sendLessons, sendProfile } from "./sync.js";

/** @import { Course, Reply, Request, Result } from "../protocol.js" */
/** @import { Connection } from "./connection.js" */

/**
 * @typedef {{phase: "idle" | "ready"}
 *   | {phase: "loading", loaded: number, total: number}
 *   | {phase: "failed", failure: Error}} State total is 0 where it is not known
 */

/** Enough solves for the browser to have optimised the solver's hot code. */
const REHEARSALS = 240;
/** So many of them come before the solver is ready: they compile most of the code that any solve needs. */
const FIRST_REHEARSALS = 30;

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
   * @param {string} profile from useProfile, or "" for none
   * @returns {Promise<Reply & {result: Result}>}
   */
  async ask(op, text, profile) {
    const connection = await this.load();
    const { result, ...reply } = await this.send({ op, text, ...this.course(profile) });
    void keepWeights(reply.weights);
    if (result) return { result, ...reply };
    // Go always has a result for a text, so it is in no state to go on.
    const failure = Object.assign(new Failure("stopped"), { cause: reply.error });
    connection.stop(failure);
    throw failure;
  }

  /**
   * Sends a request once the worker has the user's lessons as they are now.
   * @param {Request} request
   * @param {Uint8Array<ArrayBuffer>} [file]
   */
  async send(request, file) {
    this.#asked = true;
    const connection = await this.load();
    sendLessons(connection);
    return connection.send(request, file);
  }

  /**
   * Gets a read-only profile into the worker, unless it is there, and returns its name.
   * @param {string | URL | null} [profile] relative to the page
   */
  async useProfile(profile) {
    if (!profile) return "";
    const url = resolve(profile);
    await sendProfile(await this.load(), url);
    return url;
  }

  /**
   * @param {string} profile
   * @returns {Course}
   */
  course(profile) {
    return { model: this.#asset.url, profile, off: notebook.off };
  }

  async #load() {
    const retry = this.state.phase === "failed";
    this.#download = new Download(this.#asset);
    const downloaded = this.#download.run(retry, () => this.#progress());
    const all = Promise.all([runtime.connect(), downloaded, readWeights(), notebook.open()]);
    this.#set(this.#loading());
    const [connection, file, weights] = await all;
    const { error } = await connection.send({ op: "load", model: this.#asset.url }, file);
    if (error) throw new Failure("model", { url: this.#asset.url, detail: error });
    sendLessons(connection);
    if (weights.length > 0) await connection.send({ op: "restore", model: this.#asset.url }, weights);
    for (let i = 0; i < FIRST_REHEARSALS; i++) await connection.send({ op: "rehearse", model: this.#asset.url });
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
    for (let i = FIRST_REHEARSALS; i < REHEARSALS && !this.#asked; i++) await connection.send({ op: "rehearse", model: this.#asset.url });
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

/**
 * A link resolves an address without throwing, so a malformed one fails where all others do: in the download.
 * @param {string | URL} href
 */
const resolve = (href) => Object.assign(document.createElement("a"), { href }).href;

/** @type {Map<string, Solver>} */
const solvers = new Map();

/**
 * Returns the page's one Solver for a model.
 * @param {string | URL | null} [model] relative to the page; the shipped model if there is none
 */
export function solverFor(model) {
  const asset = model ? { url: resolve(model) } : locate(BUILD.model);
  const solver = solvers.get(asset.url) ?? new Solver(asset);
  solvers.set(asset.url, solver);
  return solver;
}
