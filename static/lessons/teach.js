import { Failure } from "../engine/failure.js";
import { notebook } from "./notebook.js";
import { keepWeights } from "./weights.js";

/** @import { Setting, Taught, TypedLesson } from "../protocol.js" */
/** @import { Solver } from "../engine/solver.js" */
/** @typedef {{taught: Taught, html?: string, ids?: string[]}} Outcome html shows the change; ids can undo it */

/** @type {Promise<unknown>} */
let last = Promise.resolve();

/**
 * Learns a lesson and keeps it. Lessons are taken one at a time, since each may build on those before.
 * @param {Solver} solver
 * @param {TypedLesson} lesson
 * @param {Setting} setting
 * @returns {Promise<Outcome>}
 */
export function teach(solver, lesson, setting) {
  const outcome = last.then(async () => {
    await notebook.open();
    if (notebook.off || setting.off) return refused({ code: "teaching-off", message: BUILD.text.lessons.off ?? "" });
    const { reason, change, lessons = [], html, weights } = await solver.send({ op: "teach", lesson, ...solver.course(setting) });
    if (reason) return refused(reason);
    if (!change) throw new Failure("stopped");
    const ids = await notebook.add(change.repeat ? [] : lessons);
    const { trouble } = notebook;
    if (!trouble) void keepWeights(weights);
    const warning = trouble && { warning: BUILD.text.lessons[trouble] };
    return { taught: { learned: /** @type {const} */ (true), saved: !trouble, ...warning, ...change }, html, ids };
  });
  last = outcome.catch(() => {});
  return outcome;
}

/**
 * @param {import("../protocol.js").Reason} reason
 * @returns {Outcome}
 */
const refused = (reason) => ({ taught: { learned: false, reason } });
