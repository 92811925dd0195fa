import { allowsTeaching } from "../attributes.js";
import { solverFor } from "./kit.js";

/**
 * The solver and the lessons that an element has chosen. A profile that cannot be had is left out: the element says so.
 * @param {HTMLElement} element
 * @param {boolean} [reader] whether the reader's encoder may help
 */
export async function courseOf(element, reader = false) {
  const solver = solverFor(element.getAttribute("model"));
  await solver.load();
  const profile = await solver.useProfile(element.getAttribute("profile")).catch(() => "");
  return { solver, setting: { profile, reader, off: !allowsTeaching(element) } };
}
