import { fill } from "../text.js";

/**
 * @param {string} name of a sentence in ui.PracticeText.Live
 * @param {Record<string, string>} [values]
 */
export const words = (name, values = {}) => fill(PART.text[name] ?? "", values);
