import { notebook } from "../lessons/notebook.js";
import { keepWeights, readWeights } from "../lessons/weights.js";
import { Download } from "./download.js";
import { Failure } from "./failure.js";
import { locate, runtime } from "./runtime.js";
import { sendLessons, sendProfile } from "./sync.js";

/** @import { Course, Reply, Request, Result, Setting } from "../protocol.js" */
/** @import { Connection } from "./connection.js" */

/**
 * @typedef {{phase: "idle" | "ready"}
 *   | {phase: "loading", loaded: number, total: number}
 *   | {phase: "failed", failure: Error}} State total is 0 where it is not known
 */

/** Enough solves for the browser to have optimised the solver's hot code. */
const REHEARSALS = 240;
/** A solve that was waiting for the solver gets this many milliseconds to come first. */
const BEFORE_REHEARSALS = 50;

/** One model in the shared worker. It fires "change" whenever its state does. */
export class Solver extends EventTarget {
  /** @type {State} */
  state = { phase: "idle" };
  #asset;
  #download;
  #asked = false;
  /** Whether the worker has stopped since its last reply. */
  #restarted = false;
  /** @type {Promise<void> | undefined} */
  #ready;
  /** The model's file, so that a worker that replaces this one gets the very same. */
  #file = new Uint8Array();
  /** @type {WeakMap<Connection, Promise<void>>} */
  #furnished = new WeakMap();

  /** @param {Asset} asset */
  constructor(asset) {
    super();
    this.#asset = asset;
    this.#download = new Download(asset);
    runtime.addEventListener("progress", () => this.#progress());
    runtime.addEventListener("replace", () => {
      if (this.state.phase === "ready") this.#withWorker(async () => {}).catch(() => {}); // ahead of the next solve
    });
    runtime.addEventListener("stop", (event) => {
      if (this.state.phase === "ready") this.#restart(/** @type {CustomEvent} */ (event).detail);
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
   * @param {Setting} setting
   * @returns {Promise<Reply & {result: Result}>}
   */
  async ask(op, text, setting) {
    await this.load();
    const { result, ...reply } = await this.send({ op, text, ...this.course(setting) });
    void keepWeights(reply.weights);
    if (result) return { result, ...reply };
    // Go always has a result for a text, so it is in no state to go on.
    const failure = Object.assign(new Failure("stopped"), { cause: reply.error });
    this.#fail(failure);
    await runtime.use(async (connection) => connection.stop(failure));
    throw failure;
  }

  /**
   * Sends a request once the worker has the model, the profile that it names, and the user's lessons as they are now.
   * If the worker stops, a solve goes to the next. Other requests may need a larger build, or a file that is gone.
   * @param {Request} request
   * @param {Uint8Array<ArrayBuffer>} [file]
   * @returns {Promise<Reply>}
   */
  async send(request, file, mayRepeat = request.op === "solve" || request.op === "show") {
    this.#asked = true;
    await this.load();
    try {
      const reply = await this.#withWorker(async (connection) => {
        if ("profile" in request && request.profile) await sendProfile(connection, request.profile);
        sendLessons(connection);
        return connection.send(request, file);
      });
      this.#restarted = false;
      return reply;
    } catch (failure) {
      if (!(failure instanceof Failure) || failure.code !== "stopped" || this.state.phase !== "ready") throw failure;
      if (mayRepeat) return this.send(request, file, false);
      this.#fail(failure);
      throw failure;
    }
  }

  /**
   * Gets a read-only profile into the worker, unless it is there, and returns its name.
   * @param {string | URL | null} [profile] relative to the page
   */
  async useProfile(profile) {
    if (!profile) return "";
    const url = resolve(profile);
    await this.load();
    await runtime.use((connection) => sendProfile(connection, url));
    return url;
  }

  /**
   * @param {Setting} setting
   * @returns {Course}
   */
  course(setting) {
    return { model: this.#asset.url, ...setting, off: notebook.off || setting.off === true };
  }

  async #load() {
    const retry = this.state.phase === "failed";
    this.#download = new Download(this.#asset);
    const downloaded = this.#download.run(retry, () => this.#progress());
    const all = Promise.all([downloaded, runtime.use(async () => {}), notebook.open()]);
    this.#set(this.#loading());
    this.#file = (await all)[0];
    this.#furnished = new WeakMap();
    await this.#withWorker(async () => {});
    this.#set({ phase: "ready" });
    this.#rehearse().catch(() => {}); // a worker that stops says so through the runtime
  }

  /**
   * Does a job with a worker that has the model, whichever build that is by now.
   * @template T
   * @param {(connection: Connection) => Promise<T>} work
   */
  #withWorker(work) {
    return runtime.use(async (connection) => {
      if (!this.#furnished.has(connection)) this.#furnished.set(connection, this.#furnish(connection));
      await this.#furnished.get(connection);
      return work(connection);
    });
  }

  /** @param {Connection} connection */
  async #furnish(connection) {
    const model = this.#asset.url;
    const [{ error }, weights] = await Promise.all([connection.send({ op: "load", model }, this.#file.slice()), readWeights()]);
    if (error) throw new Failure("model", { url: model, detail: error });
    sendLessons(connection);
    if (weights.length > 0) await connection.send({ op: "restore", model }, weights);
  }

  /**
   * A browser compiles WebAssembly as it runs, which makes the first solve ten times slower than the rest. The time
   * that the user spends typing can pay for that. Real work ends it.
   */
  async #rehearse() {
    await new Promise((wake) => setTimeout(wake, BEFORE_REHEARSALS));
    for (let i = 0; i < REHEARSALS && !this.#asked; i++) {
      await this.#withWorker((connection) => connection.send({ op: "rehearse", model: this.#asset.url }));
    }
  }

  /** @returns {State} */
  #loading() {
    const [module, model] = [runtime.download, this.#download];
    return { phase: "loading", loaded: module.loaded + model.loaded, total: model.total && module.total + model.total };
  }

  #progress() {
    if (this.state.phase === "loading") this.#set(this.#loading());
  }

  /**
   * Starts another worker, unless that was just done: whatever ended two in a row would end the next.
   * @param {Failure} failure
   */
  #restart(failure) {
    if (this.#restarted) return this.#fail(failure);
    this.#restarted = true;
    this.#withWorker(async () => {}).catch((cause) => this.state.phase === "ready" && this.#fail(cause));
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
