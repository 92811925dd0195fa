// The reader's share of what Letx.load gives.

import { Failure } from "../parts/kit.js";
import { reader } from "./reader.js";
import { readInWindows } from "./reading.js";

/** @import { ReaderStatus, Watch } from "../protocol.js" */

export const resume = () => reader.resume();
export const remove = () => reader.remove();

/** @returns {Promise<ReaderStatus>} */
export async function status() {
  await reader.look();
  const { phase } = reader.state;
  const state = phase === "ready" || phase === "unavailable" ? phase : phase === "downloading" || phase === "starting" ? "loading" : "idle";
  return { state, download: state === "ready" ? 0 : reader.missing, kept: reader.missing === 0 };
}

/** @param {Watch} [watch] */
export async function load({ signal, onProgress } = {}) {
  if (signal?.aborted) throw new Failure("cancelled");
  const cancel = () => reader.cancel();
  const report = () => {
    const { state } = reader;
    if (state.phase === "downloading") onProgress?.({ stage: "download", done: state.loaded, total: state.total });
  };
  signal?.addEventListener("abort", cancel);
  reader.addEventListener("change", report);
  try {
    await reader.load();
  } finally {
    signal?.removeEventListener("abort", cancel);
    reader.removeEventListener("change", report);
  }
}

/**
 * @param {string} passage
 * @param {string} question
 * @param {Watch} [watch]
 */
export async function read(passage, question, watch = {}) {
  if (typeof passage !== "string" || typeof question !== "string") {
    throw new TypeError("letx.read takes the passage and the question as strings");
  }
  await load(watch);
  return (await readInWindows({ passage, question, show: false }, watch)).result;
}
