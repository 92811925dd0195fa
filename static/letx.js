// The one script that a page includes. It defines <letx-solver> and the global Letx.

import { SolverElement } from "./element.js";
import { solverFor } from "./engine/solver.js";
import { teach } from "./lessons/teach.js";

/** @import { Correction, Result, Taught } from "./protocol.js" */

/**
 * Downloads and starts the solver. After a failure, call it again to retry.
 * @param {{model?: string | URL, profile?: string | URL}} [options] the URLs of files from `letx train` and `letx teach`
 * @returns {Promise<{solve(text: string): Promise<Result>, teach(text: string, correction: Correction): Promise<Taught>}>}
 */
async function load(options = {}) {
  const solver = solverFor(options.model);
  await solver.load();
  await solver.useProfile(options.profile);
  return {
    async solve(text) {
      if (typeof text !== "string") throw new TypeError("letx.solve takes the problem as a string");
      return (await solver.ask("solve", text, await solver.useProfile(options.profile))).result;
    },
    async teach(text, correction) {
      if (typeof text !== "string") throw new TypeError("letx.teach takes the problem as a string");
      const { answers, equations, asked } = correction ?? {};
      return (await teach(solver, { text, answers, equations, asked }, await solver.useProfile(options.profile))).taught;
    },
  };
}

// A course page may include the script once for each widget. The first copy serves them all.
if (!customElements.get("letx-solver")) {
  Object.assign(globalThis, { Letx: { load } });
  customElements.define("letx-solver", SolverElement);
}
