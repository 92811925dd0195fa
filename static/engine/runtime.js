import { Connection } from "./connection.js";
import { Download } from "./download.js";
import { Failure } from "./failure.js";
import { spawn } from "./spawn.js";

// currentScript is set only while the script first runs.
const home = document.currentScript instanceof HTMLScriptElement ? document.currentScript.src : "";

/**
 * Gives a shipped file its full address, beside letx.js.
 * @param {Asset} asset
 * @returns {Asset}
 */
export function locate({ url, size, packed }) {
  const beside = (/** @type {string} */ name) => new URL(name, home || document.baseURI).href;
  return { url: beside(url), size, packed: packed && { url: beside(packed.url), size: packed.size } };
}

/** The one worker of the page, with Go running in it. It fires "progress", and "stop" with the Failure as detail. */
class Runtime extends EventTarget {
  /** @type {Promise<Connection> | undefined} */
  #connection;
  #failedBefore = false;
  download = new Download(locate(BUILD.module));

  /** Starts the worker unless it is running or starting. */
  connect() {
    return (this.#connection ??= this.#start().catch((failure) => {
      this.#connection = undefined;
      this.#failedBefore = true;
      throw failure;
    }));
  }

  async #start() {
    const download = (this.download = new Download(locate(BUILD.module)));
    if (!("WebAssembly" in globalThis)) throw new Failure("unsupported", { detail: "WebAssembly" });
    const spawned = spawn(locate({ url: BUILD.worker }).url);
    const downloaded = download.run(this.#failedBefore, () => this.dispatchEvent(new Event("progress")));
    downloaded.catch(() => {}); // awaited below, once there is a worker to end if it fails

    let running = false;
    const connection = new Connection(await spawned, (failure) => {
      if (!running) return;
      this.#connection = undefined;
      this.dispatchEvent(new CustomEvent("stop", { detail: failure }));
    });
    try {
      const { error } = await connection.send({ op: "start" }, await downloaded);
      if (error) throw new Failure("unsupported", { detail: error });
    } catch (failure) {
      connection.stop(/** @type {Failure} */ (failure));
      throw failure;
    }
    running = true;
    return connection;
  }
}

export const runtime = new Runtime();
