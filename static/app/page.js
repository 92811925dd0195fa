/**
 * An element of ui.View.Page, outside the solver.
 * @param {string} id
 */
export const byID = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
