import { Failure, PATIENCE } from "./failure.js";

/** @import { FromWorker, Reply, Request, ToWorker } from "../protocol.js" */

/** Requests and replies over the channel to one worker. Once stopped, it stays stopped. */
export class Connection {
  /**
   * Chromium reuses a module's machine code for as long as anything holds it. A worker ends with its page at once,
   * but the page's own objects linger, so holding it here lets a reload or the site's next page skip compiling.
   * @type {WebAssembly.Module | undefined}
   */
  module;
  #port;
  #onStop;
  #stopped = false;
  #lastID = 0;
  #watchdog = 0;
  /** @type {Map<number, {resolve(reply: Reply): void, reject(failure: Failure): void}>} */
  #waiting = new Map();

  /**
   * @param {Worker | MessagePort} port
   * @param {(failure: Failure) => void} onStop
   */
  constructor(port, onStop) {
    this.#port = port;
    this.#onStop = onStop;
    port.onmessage = (/** @type {MessageEvent<FromWorker>} */ event) => this.#receive(event.data);
    port.addEventListener("error", () => this.stop(new Failure("stopped")));
  }

  /**
   * @param {Request} request
   * @param {Uint8Array<ArrayBuffer>} [file] is handed over, and empty afterwards
   * @returns {Promise<Reply>}
   */
  send(request, file) {
    return new Promise((resolve, reject) => {
      if (this.#stopped) throw new Failure("stopped");
      /** @type {ToWorker} */
      const message = { id: ++this.#lastID, request, file };
      this.#port.postMessage(message, file ? [file.buffer] : []);
      this.#waiting.set(message.id, { resolve, reject });
      if (this.#waiting.size === 1) this.#watch();
    });
  }

  /** @param {Failure} failure */
  stop(failure) {
    if (this.#stopped) return;
    this.#stopped = true;
    this.module = undefined;
    clearTimeout(this.#watchdog);
    if (this.#port instanceof MessagePort) this.#port.close();
    else this.#port.terminate();
    this.#onStop(failure);
    for (const { reject } of this.#waiting.values()) reject(failure);
    this.#waiting.clear();
  }

  /** @param {FromWorker} message */
  #receive(message) {
    if (message.kind === "stopped") this.stop(new Failure("stopped"));
    if (message.kind === "compiled") this.module = message.module;
    if (message.kind !== "reply") return;
    this.#waiting.get(message.id)?.resolve(JSON.parse(message.json));
    this.#waiting.delete(message.id);
    this.#watch();
  }

  /** A worker that the browser ends, for want of memory say, sends no event. Only its silence tells. */
  #watch() {
    clearTimeout(this.#watchdog);
    if (this.#waiting.size > 0) this.#watchdog = setTimeout(() => this.stop(new Failure("stopped")), PATIENCE);
  }
}
