import { fill } from "../text.js";

/**
 * @param {string} name of a sentence in the part's Live table
 * @param {Record<string, string | number>} [values]
 */
export function words(name, values = {}) {
  return fill(PART.text[name] ?? "", Object.fromEntries(Object.entries(values).map(([key, value]) => [key, value.toLocaleString("en")])));
}

/** @param {number} count */
export const problemsIn = (count) => words(count === 1 ? "problem" : "problems", { count });
