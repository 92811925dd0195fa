import { fill } from "../text.js";

/**
 * @typedef {"unreachable" | "http" | "cut-short" | "stalled" | "damaged" | "model" | "profile"
 *   | "unsupported" | "stopped" | "no-reader" | "no-simd" | "cancelled"} FailureCode
 */

/** How long a download or the worker may stay silent, in milliseconds, before a retry is offered. */
export const PATIENCE = 45_000;

/** Why the solver or the reader cannot run. The message is fit to show to the user. */
export class Failure extends Error {
  /**
   * @param {FailureCode} code
   * @param {{url?: string, detail?: unknown, sentence?: string}} [about] the sentence is named by the code, unless given
   */
  constructor(code, { url = "", detail = "", sentence = code } = {}) {
    const file = url.replace(/[?#].*/, "").replace(/.*\//, "");
    super(fill(BUILD.text.failures[sentence] ?? code, { file, detail: String(detail) }));
    this.name = "LetxError";
    this.code = code;
  }
}
