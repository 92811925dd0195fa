// The little that letx.js knows of the reader. The rest is in the part "passage".

import { isOn, modeOf } from "../attributes.js";
import { Failure } from "../engine/failure.js";
import { readerDatabase } from "../passage/database.js";
import { loadPart } from "./load.js";

/** Whether the site was built with the reader. */
export const hasReader = "reader" in BUILD.modules;

/** @returns {Promise<typeof import("../passage/api.js")>} */
export async function readerAPI() {
  if (!hasReader) throw new Failure("no-reader");
  return /** @type {any} */ (await loadPart("passage")).api;
}

/**
 * Whoever sets a problem or a mode wants the student to do the work, so there the reader has to be asked for.
 * @param {HTMLElement} element
 */
export function offersReader(element) {
  return hasReader && isOn(element, "reader", !element.hasAttribute("problem") && modeOf(element) === "solve");
}

/** @type {Promise<void> | undefined} */
let resumed;

/** Starts a reader that was kept on an earlier visit. It never downloads one. */
export function resumeReader() {
  resumed ??= readerDatabase
    .read("files")
    .then(async (files) => (files.length > 0 ? (await readerAPI()).resume() : undefined))
    .catch(() => {}); // the Passage view says what is wrong, and the solver works without it
}
