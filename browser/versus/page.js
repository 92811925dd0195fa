// Loads both sides. Each runner takes token ids and gives the last hidden states.
import * as ort from "./ort/ort.wasm.min.mjs";
import "./wasm_exec.js";

/** @typedef {(ids: number[]) => Promise<Float32Array>} Runner */

ort.env.wasm.numThreads = 1;

/**
 * @param {string} url
 * @returns {Promise<Runner>}
 */
async function onnxRunner(url) {
  const session = await ort.InferenceSession.create(url, { executionProviders: ["wasm"], graphOptimizationLevel: "all" });
  /** @param {number[]} values */
  const tensor = (values) => new ort.Tensor("int64", BigInt64Array.from(values, BigInt), [1, values.length]);
  return async (ids) => (await session.run({ ids: tensor(ids), kinds: tensor(ids.map(() => 0)) })).states.data;
}

globalThis.readerFile = new Uint8Array(await (await fetch("reader.bin")).arrayBuffer());
const go = new Go();
const { instance } = await WebAssembly.instantiateStreaming(fetch("module.wasm"), go.importObject);
go.run(instance);
delete globalThis.readerFile;

/** @type {Record<string, Runner>} */
export const runners = {
  letx: async (ids) => new Float32Array(globalThis.encode(ids, false).buffer),
  solver: async (ids) => new Float32Array(globalThis.encode(ids, true).buffer),
  plain: await onnxRunner("plain.onnx"),
  fused: await onnxRunner("fused.onnx"),
};

/** The size of our module's memory, which never shrinks. */
export const memory = () => instance.exports.mem.buffer.byteLength;

/**
 * Gives the milliseconds of a solve and of each onnxruntime pass, text by text.
 * @param {{text: string, ids: number[]}[]} cases
 */
export async function race(cases) {
  await new Promise((onload) => document.head.append(Object.assign(document.createElement("script"), { src: "site/letx.js", onload })));
  const letx = await globalThis.Letx.load();
  const times = { solve: [], plain: [], fused: [] };
  for (const { text, ids } of cases) {
    for (const name of Object.keys(times)) {
      const before = performance.now();
      await (name === "solve" ? letx.solve(text) : runners[name](ids));
      times[name].push(performance.now() - before);
    }
  }
  return times;
}
