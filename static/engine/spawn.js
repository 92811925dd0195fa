// Starts the worker's script wherever this page allows it to run.

import { carried } from "./carried.js";
import { Failure, PATIENCE } from "./failure.js";
import { runScript } from "./script.js";

/**
 * @param {string} url
 * @returns {Promise<Worker | MessagePort>} the end of a channel on which the script is listening
 */
export async function spawn(url) {
  try {
    if (FORM === "file") return await inBlobWorker(await carried(url));
    if (url.startsWith(`${self.origin}/`)) return await inWorker(url);
    // A worker's own script must have the page's origin, as a blob has; what it imports need not.
    return await inBlobWorker(new Blob([`importScripts(${JSON.stringify(url)})`], { type: "text/javascript" }));
  } catch {
    // A policy may forbid workers. If the script is missing instead, this fails too, and says so.
    return /** @type {Promise<MessagePort>} */ (runScript(url));
  }
}

/**
 * @param {string} url
 * @returns {Promise<Worker>}
 */
function inWorker(url) {
  return new Promise((resolve, reject) => {
    const worker = new Worker(url, { name: "letx" });
    const giveUp = () => {
      clearTimeout(timer);
      worker.terminate();
      reject(new Failure("unreachable", { url }));
    };
    const timer = setTimeout(giveUp, PATIENCE);
    worker.onerror = (event) => {
      event.preventDefault(); // there is another way to start, so the page need not hear of this
      giveUp();
    };
    worker.onmessage = () => {
      clearTimeout(timer);
      worker.onerror = null;
      resolve(worker);
    };
  });
}

/** @param {Blob} script */
async function inBlobWorker(script) {
  const blob = URL.createObjectURL(script);
  try {
    return await inWorker(blob);
  } finally {
    URL.revokeObjectURL(blob);
  }
}
