// The one script that a page includes. It defines <letx-solver> and the global Letx.

import { SolverElement } from "./element.js";
import { solverFor } from "./engine/solver.js";
import { teach } from "./lessons/teach.js";
import { hasReader, readerAPI } from "./parts/reader.js";

/** @import { API } from "./protocol.js" */

/**
 * Downloads and starts the solver. After a failure, call it again to retry.
 * @param {object} [options]
 * @param {string | URL} [options.model] a file from `letx train`
 * @param {string | URL} [options.profile] a file from `letx teach`
 * @param {boolean} [options.reader] true gets the reader too; false solves without it, even if it is loaded
 * @returns {Promise<API>}
 */
export async function load(options = {}) {
  const solver = solverFor(options.model);
  const setting = async () => ({ profile: await solver.useProfile(options.profile), reader: options.reader !== false });
  await solver.load();
  await setting();
  if (options.reader === true) await (await readerAPI()).load();
  return {
    async solve(text) {
      if (typeof text !== "string") throw new TypeError("letx.solve takes the problem as a string");
      return (await solver.ask("solve", text, await setting())).result;
    },
    async teach(text, correction) {
      if (typeof text !== "string") throw new TypeError("letx.teach takes the problem as a string");
      const { answers, equations, asked } = correction ?? {};
      return (await teach(solver, { text, answers, equations, asked }, await setting())).taught;
    },
    read: async (passage, question, watch) => (await readerAPI()).read(passage, question, watch),
    reader: {
      status: async () => (hasReader ? (await readerAPI()).status() : { state: "unavailable", download: 0, kept: false }),
      load: async (watch) => (await readerAPI()).load(watch),
      remove: async () => (await readerAPI()).remove(),
    },
  };
}

// A course page may include the script once for each widget. The first copy serves them all.
if (!customElements.get("letx-solver")) {
  Object.assign(globalThis, { Letx: { load } });
  customElements.define("letx-solver", SolverElement);
}
