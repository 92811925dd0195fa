// The element's attributes as people type them: in any case, and with stray spaces.

/**
 * Reads an attribute that is on or off.
 * @param {HTMLElement} element
 * @param {string} name
 * @param {boolean} otherwise if it is absent
 */
export function isOn(element, name, otherwise) {
  const value = element.getAttribute(name)?.trim().toLowerCase();
  return value === undefined ? otherwise : value !== "off" && value !== "false";
}

/**
 * Whether the page lets this element take lessons and use the user's own. The user has a switch too: notebook.off.
 * @param {HTMLElement} element
 */
export const allowsTeaching = (element) => isOn(element, "teaching", true);

/**
 * The names of the further tabs.
 * @param {HTMLElement} element
 */
export const viewsOf = (element) => (element.getAttribute("views") ?? "").toLowerCase().split(/[\s,]+/);

/**
 * The mode that the page chose. Only where that is solve can the user ask for hints instead.
 * @param {HTMLElement} element
 */
export function modeOf(element, hinting = false) {
  const mode = element.getAttribute("mode")?.trim().toLowerCase() || "solve";
  return mode === "solve" && hinting ? "hint" : mode;
}
