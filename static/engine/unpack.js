import { Failure } from "./failure.js";

/** A browser unpacks all that it is given at once, and gzip can grow a thousandfold. */
const MOUTHFUL = 1 << 16;

/** @param {Blob} file */
export const bytes = async (file) => new Uint8Array(await file.arrayBuffer());

/**
 * No other file of letx's starts with gzip's first byte.
 * @param {Uint8Array} start
 */
export const isGzip = (start) => start[0] === 0x1f;

function gunzip() {
  if (!("DecompressionStream" in globalThis)) throw new Failure("unsupported", { detail: "DecompressionStream" });
  return new DecompressionStream("gzip");
}

/**
 * @param {Blob} body packed or not
 * @returns {Promise<ReadableStream<Uint8Array<ArrayBuffer>>>}
 */
export async function unpack(body) {
  return isGzip(await bytes(body.slice(0, 1))) ? body.stream().pipeThrough(gunzip()) : body.stream();
}

/** @typedef {{write(chunk: Uint8Array<ArrayBuffer>): Promise<void>, close(): Promise<void>}} Writer */

/**
 * @param {Uint8Array} start of a file, packed or not
 * @returns {{writer: Writer, readable: ReadableStream<Uint8Array<ArrayBuffer>>}}
 */
function pipeFor(start) {
  if (isGzip(start)) {
    const { writable, readable } = gunzip();
    return { writer: writable.getWriter(), readable };
  }
  // A TransformStream would do, but Firefox has none before 102.
  /** @type {ReadableStreamDefaultController<Uint8Array<ArrayBuffer>>} */
  let queue;
  const readable = new ReadableStream({ start: (controller) => void (queue = controller) });
  return { writer: { write: async (chunk) => queue.enqueue(chunk), close: async () => queue.close() }, readable };
}

/** Gathers a file, and unpacks it while the rest is still on its way. */
export class Unpacker {
  #most;
  /** @type {Writer | undefined} */
  #writer;
  /** @type {Promise<Uint8Array<ArrayBuffer> | undefined>} */
  #file = Promise.resolve(new Uint8Array());

  /** @param {number} most bytes past that many are dropped */
  constructor(most) {
    this.#most = most;
  }

  /** @param {Uint8Array<ArrayBuffer>} chunk */
  add(chunk) {
    if (!this.#writer) {
      const { writer, readable } = pipeFor(chunk);
      this.#writer = writer;
      this.#file = take(readable, this.#most).catch(() => undefined);
    }
    for (let at = 0; at < chunk.length; at += MOUTHFUL) this.#writer.write(chunk.subarray(at, at + MOUTHFUL)).catch(() => {});
  }

  /** Gives nothing if the file does not unpack. */
  finish() {
    this.#writer?.close().catch(() => {});
    return this.#file;
  }
}

/**
 * Reads a stream to its end, or to that many bytes.
 * @param {ReadableStream<Uint8Array<ArrayBuffer>>} stream
 * @param {number} most
 */
async function take(stream, most) {
  const reader = stream.getReader();
  const pieces = [];
  let size = 0;
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    pieces.push(piece.value.subarray(0, most - size));
    size = Math.min(size + piece.value.length, most);
    if (size === most) await reader.cancel();
  }
  const file = new Uint8Array(size);
  let at = 0;
  for (const piece of pieces) {
    file.set(piece, at);
    at += piece.length;
  }
  return file;
}
