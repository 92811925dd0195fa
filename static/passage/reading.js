import { Failure, runtime } from "../parts/kit.js";

/** @import { PassageResult, Request, Watch } from "../protocol.js" */
/** @typedef {{done: number, windows: number, result?: PassageResult}} Progress the Progress of wasm/passage */

/** Enough UTF-16 units for Go to refuse a text as too long. Memory that the worker took for more would stay taken. */
const MOST_SENT = 200_002;

/** @type {Promise<unknown>} */
let last = Promise.resolve();

/**
 * Reads a passage with the reader, which must be ready. Each window is a request, so that solves can go in between
 * and a reading can be cancelled. The worker holds one reading, so they take turns.
 * @param {{passage: string, question: string, show: boolean}} what show asks for HTML too
 * @param {Watch} watch
 * @returns {Promise<{result: PassageResult, html?: string, announcement?: string}>}
 */
export function readInWindows({ passage, question, show }, { signal, onProgress }) {
  /** @param {import("../engine/connection.js").Connection} connection */
  const read = async (connection) => {
    /** @type {Request} */
    let request = { op: "read", args: { passage: passage.slice(0, MOST_SENT), question: question.slice(0, MOST_SENT), show } };
    for (; !signal?.aborted; request = { op: "read-on" }) {
      const { value, error, html, announcement } = await connection.send(request);
      if (error) throw Object.assign(new Failure("stopped"), { cause: error });
      if (signal?.aborted) break;
      const { done, windows, result } = /** @type {Progress} */ (value);
      if (windows > 0) onProgress?.({ stage: "read", done, total: windows });
      if (result) return { result, html, announcement };
    }
    throw new Failure("cancelled");
  };
  const reading = last.then(() => runtime.use(read));
  last = reading.catch(() => {});
  return reading;
}
