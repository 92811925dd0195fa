// The one script that a page includes. It defines <letx-solver> and the global Letx.

import { SolverElement } from "./element.js";
import { solverFor } from "./engine/solver.js";

/** @import { Result } from "./protocol.js" */

/**
 * Downloads and starts the solver. After a failure, call it again to retry.
 * @param {{model?: string | URL}} [options] model is the URL of a file from `letx train`
 * @returns {Promise<{solve(text: string): Promise<Result>}>}
 */
async function load(options = {}) {
  const solver = solverFor(options.model);
  await solver.load();
  return {
    async solve(text) {
      if (typeof text !== "string") throw new TypeError("letx.solve takes the problem as a string");
      return (await solver.ask("solve", text)).result;
    },
  };
}

// A course page may include the script once for each widget. The first copy serves them all.
if (!customElements.get("letx-solver")) {
  Object.assign(globalThis, { Letx: { load } });
  customElements.define("letx-solver", SolverElement);
}
