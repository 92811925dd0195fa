// A part is a view with its HTML, styles and logic, in a script that is fetched when it is first needed.

import { Download } from "../engine/download.js";
import { Failure } from "../engine/failure.js";
import { locate, runtime } from "../engine/runtime.js";
import { runScript } from "../engine/script.js";
import { solverFor } from "../engine/solver.js";
import { unpack } from "../engine/unpack.js";
import { teach } from "../lessons/teach.js";

/** @import { Shell } from "../shell.js" */

/**
 * @typedef {object} Part
 * @property {string} html
 * @property {string} styles
 * @property {(shell: Shell, element: HTMLElement) => {connect(): void, disconnect(): void}} mount
 *   brings the HTML to life, once it is in an element
 */

/** The large files of letx.html. */
const slots = { page: BUILD.oneFile, module: BUILD.modules.classroom, model: BUILD.model };

/** What a part shares with letx.js. It takes these from kit.js, since an import would give it a second worker. */
export const kit = { runtime, solverFor, locate, Download, unpack, Failure, teach, modules: BUILD.modules, slots };

/** @type {Map<string, Promise<unknown>>} */
const parts = new Map();

/**
 * After a failure, the next call tries again.
 * @param {string} name
 */
export function loadPart(name) {
  const part = parts.get(name) ?? runScript(locate({ url: BUILD.parts[name] ?? "" }).url, kit);
  parts.set(name, part);
  part.catch(() => parts.delete(name));
  return /** @type {Promise<Part>} */ (part);
}
