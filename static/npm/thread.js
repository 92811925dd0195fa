// The browser's worker script in a thread of Node's, which keeps Go's globals and its work off the caller's.

import { readFile } from "node:fs/promises";
import { Worker } from "node:worker_threads";
import { gunzipSync } from "node:zlib";
import { Connection } from "../engine/connection.js";
import { Failure } from "../engine/failure.js";

const BOOT = `const { port, script } = require("node:worker_threads").workerData;
Object.defineProperty(globalThis, "self", { value: port });
import(script);`;

/** The limit on a model, and above the size of any module. */
const LARGEST = 50_000_000;

/** @param {string} name */
export const shipped = (name) => new URL(name, import.meta.url);

/**
 * Reads a file, gzipped or not, into a buffer of its own, since sending it gives the buffer away.
 * @param {string | URL} path
 */
export async function read(path) {
  const url = String(path);
  const file = await readFile(url.startsWith("file:") ? new URL(url) : url).catch((cause) => {
    throw Object.assign(new Failure("unreachable", { url }), { message: cause.message, cause });
  });
  try {
    return new Uint8Array(file[0] === 0x1f && file[1] === 0x8b ? gunzipSync(file, { maxOutputLength: LARGEST }) : file);
  } catch {
    throw new Failure("damaged", { url });
  }
}

/** @param {() => void} onStop */
export async function start(onStop) {
  const module = await read(shipped(BUILD.modules.solver.url));
  const { port1, port2 } = new MessageChannel();
  const workerData = { port: port2, script: shipped(BUILD.worker).href };
  const thread = new Worker(BOOT, { eval: true, execArgv: [], workerData, transferList: [port2] });
  const connection = new Connection(port1, () => {
    void thread.terminate();
    onStop();
  });
  const stop = () => connection.stop(new Failure("stopped"));
  thread.on("error", stop).on("exit", stop);
  // An idle solver must not keep the program alive. While a request waits, the connection's timer does.
  thread.unref();
  /** @type {MessagePort & {unref(): void}} */ (port1).unref();
  const { error } = await connection.send({ op: "start" }, module);
  if (!error) return connection;
  stop();
  throw new Failure("unsupported", { detail: error });
}
