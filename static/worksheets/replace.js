/** @import { Problem } from "./types.js" */

/**
 * Gives a problem new contents. It stays the same object, which is how the lists know it.
 * @param {Problem} problem
 * @param {Problem | undefined} contents
 */
export function replace(problem, contents) {
  for (const key of Object.keys(problem)) Reflect.deleteProperty(problem, key);
  Object.assign(problem, contents);
}
