// A part's side of load.js.

import { assemble } from "../onefile/assemble.js";

const script = /** @type {HTMLScriptElement & {kit: typeof import("./load.js").kit}} */ (document.currentScript);

export const { runtime, solverFor, locate, Download, unpack, Failure, teach, modules } = script.kit;

/** Gives the text of letx.html, with an empty #letx-sheet. It rejects with a Failure if a file cannot be had. */
export const standalone = () => assemble(script.kit);

/**
 * Hands the part to letx.js.
 * @param {Pick<import("./load.js").Part, "mount">} exports
 */
export function provide(exports) {
  script.dispatchEvent(new CustomEvent("letx-exports", { detail: { html: PART.html, styles: PART.styles, ...exports } }));
}
