import { Connection } from "./connection.js";
import { Download } from "./download.js";
import { Failure } from "./failure.js";
import { home } from "./script.js";
import { spawn } from "./spawn.js";

/** The one-file page has no smaller build. */
const SMALLEST = FORM === "file" ? "classroom" : "solver";

/**
 * Gives a shipped file its full address, beside letx.js.
 * @param {Asset} asset
 * @returns {Asset}
 */
export function locate({ packed, ...asset }) {
  const beside = (/** @type {string} */ name) =>
    FORM === "site" ? new URL(name, home || document.baseURI).href : FORM === "module" ? (LETX_FILES[name] ?? name) : name;
  return { ...asset, url: beside(asset.url), packed: packed && { ...packed, url: beside(packed.url) } };
}

/**
 * @typedef {object} Supplies what a build needs that a plain download does not give
 * @property {() => Promise<Uint8Array<ArrayBuffer>>} [module]
 * @property {(connection: Connection) => Promise<void>} [furnish] has the new worker before anything else does
 */

/**
 * The one worker of the page, with Go running in it. It fires "progress", "replace" when another build has taken
 * over, and "stop" with the Failure as detail.
 */
class Runtime extends EventTarget {
  /** @type {string} the build that is running, or that will start */
  build = SMALLEST;
  download = new Download(locate(BUILD.modules.solver));
  /** @type {Promise<Connection> | undefined} */
  #connection;
  /** @type {Connection | undefined} */
  #running;
  #failedBefore = false;
  /** @type {Set<Promise<unknown>>} */
  #jobs = new Set();
  /** @type {Promise<unknown>} the end of the replacements that are queued */
  #replacing = Promise.resolve();

  /**
   * Does a job with the worker, which is started unless it is running. That worker lasts until the job is done.
   * @template T
   * @param {(connection: Connection) => Promise<T>} work
   */
  use(work) {
    const job = (this.#connection ??= this.#startFirst()).then(work);
    this.#jobs.add(job);
    return job.finally(() => this.#jobs.delete(job));
  }

  /**
   * Starts another build beside the running one, which goes on serving until the new one is ready, or for good if
   * that fails. Models, profiles and lessons follow by themselves: see sync.js.
   * @param {string} build
   * @param {Supplies} [supplies]
   */
  replace(build, supplies) {
    return this.#replaceIf(() => true, build, supplies);
  }

  /**
   * Does a job that needs the classroom's operations, which every build has but the smallest.
   * @template T
   * @param {() => Promise<T>} job
   */
  async inClassroom(job) {
    if (this.build === "solver") await this.#replaceIf(() => this.build === "solver", "classroom");
    return job();
  }

  /**
   * @param {() => boolean} wanted is asked once the replacements before this one are done
   * @param {string} build
   * @param {Supplies} [supplies]
   */
  #replaceIf(wanted, build, supplies) {
    const replaced = this.#replacing.then(async () => {
      await this.#connection?.catch(() => {});
      if (!wanted()) return;
      const connection = await this.#start(build, supplies);
      const [old, jobs] = [this.#connection, [...this.#jobs]];
      [this.build, this.#running, this.#connection] = [build, connection, Promise.resolve(connection)];
      Promise.allSettled(jobs).then(async () => (await old)?.stop(new Failure("stopped"))).catch(() => {});
      this.dispatchEvent(new Event("replace"));
    });
    this.#replacing = replaced.catch(() => {});
    return replaced;
  }

  #startFirst() {
    /** @type {Promise<Connection>} */
    const started = this.#start(SMALLEST).then(
      (connection) => (this.#connection === started ? (this.#running = connection) : connection),
      (failure) => {
        if (this.#connection === started) this.#connection = undefined;
        throw failure;
      },
    );
    return started;
  }

  /**
   * @param {string} build
   * @param {Supplies} [supplies]
   */
  async #start(build, { module = () => this.#fetch(build), furnish } = {}) {
    if (!("WebAssembly" in globalThis)) throw new Failure("unsupported", { detail: "WebAssembly" });
    const spawned = spawn(locate({ url: BUILD.worker }).url);
    const fetched = module();
    fetched.catch(() => {}); // awaited below, once there is a worker to end if it fails
    /** @type {Connection | undefined} */
    let connection;
    try {
      connection = new Connection(await spawned, (failure) => connection === this.#running && this.#stopped(failure));
      const { error } = await connection.send({ op: "start" }, await fetched);
      if (error) throw new Failure("unsupported", { detail: error });
      await furnish?.(connection);
      return connection;
    } catch (failure) {
      this.#failedBefore = true;
      connection?.stop(/** @type {Failure} */ (failure));
      throw failure;
    }
  }

  /** @param {string} build */
  #fetch(build) {
    this.download = new Download(locate(/** @type {Asset} */ (BUILD.modules[build])));
    return this.download.run(this.#failedBefore, () => this.dispatchEvent(new Event("progress")));
  }

  /**
   * The next worker is the smallest build, since want of memory may be what ended this one.
   * @param {Failure} failure
   */
  #stopped(failure) {
    [this.build, this.#running, this.#connection] = [SMALLEST, undefined, undefined];
    this.dispatchEvent(new CustomEvent("stop", { detail: failure }));
  }
}

export const runtime = new Runtime();
