/**
 * Tells the page that embeds the element.
 * @param {HTMLElement} element
 * @param {string} type
 * @param {unknown} detail
 */
export function fire(element, type, detail) {
  element.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
}

/**
 * Fires letx-error for a failure that the element is showing.
 * @param {HTMLElement} element
 * @param {unknown} failure
 */
export function fireError(element, failure) {
  const { code, message } = /** @type {{code?: unknown, message: string}} */ (failure);
  fire(element, "letx-error", { code: typeof code === "string" ? code : "stopped", message });
}
