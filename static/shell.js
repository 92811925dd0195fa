// The inside of one <letx-solver>. The HTML is ui.View.Shell, rendered at build time; this shows and hides its parts.

import { fill, megabytes } from "./text.js";

/** @import { State } from "./engine/solver.js" */

/** @type {Map<string, CSSStyleSheet>} shared by all elements */
const sheets = new Map();

export class Shell {
  #root;

  /** @param {ShadowRoot} root */
  constructor(root) {
    this.#root = root;
    root.innerHTML = BUILD.shell;
    this.addStyles(BUILD.styles);
    this.field = /** @type {HTMLTextAreaElement} */ (this.part("problem"));
  }

  /** @param {string} styles */
  addStyles(styles) {
    const root = this.#root;
    if (!root.adoptedStyleSheets) {
      root.append(Object.assign(document.createElement("style"), { textContent: styles }));
      return;
    }
    // Unlike a <style>, a constructed sheet needs no leave from a Content Security Policy.
    const sheet = sheets.get(styles) ?? new CSSStyleSheet();
    if (!sheets.has(styles)) sheet.replaceSync(styles);
    sheets.set(styles, sheet);
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
  }

  /** The control that has the focus, if it is in this element. */
  get focused() {
    return this.#root.activeElement;
  }

  /** @param {string} id */
  part(id) {
    return /** @type {HTMLElement} */ (this.#root.getElementById(id));
  }

  /**
   * Replaces the text as typing would, so that undo brings back what was there.
   * @param {string} text
   * @param {HTMLElement} button keeps the focus
   * @param {HTMLTextAreaElement} field
   */
  type(text, button, field = this.field) {
    field.inputMode = "none"; // or a phone's keyboard would flash up
    field.focus({ preventScroll: true });
    field.select();
    if (this.#root.activeElement === field) document.execCommand("insertText", false, text);
    if (field.value !== text) field.value = text;
    button.focus({ preventScroll: true });
    field.removeAttribute("inputmode");
  }

  /**
   * Moves a list of pasted problems out of the result that is about to go, so that the others can be solved next.
   * @param {HTMLElement} button
   */
  keepPasted(button) {
    const list = button.closest("#result .problems");
    if (list) this.part("pasted").replaceChildren(list);
  }

  /** Marks the pasted problem that is in the field. If none is, the user has moved on and the list goes. */
  markPasted() {
    const pasted = this.part("pasted");
    for (const button of pasted.querySelectorAll("button")) {
      const offered = button.dataset.example?.replace(/\r\n?/g, "\n"); // as a text area holds it
      button.setAttribute("aria-current", String(offered === this.field.value));
    }
    if (!pasted.querySelector('[aria-current="true"]')) pasted.replaceChildren();
  }

  /**
   * @param {State} state
   * @param {boolean} queued whether a problem is waiting for the solver
   */
  showState(state, queued) {
    // Focus that is left on a hidden button falls back to the top of the page.
    if (state.phase !== "failed" && this.#root.activeElement === this.part("retry")) this.part("solve").focus();
    this.part("failure").hidden = state.phase !== "failed";
    this.part("loading").hidden = state.phase !== "loading";
    this.part("queued").hidden = !queued;
    if (state.phase === "failed") this.part("cause").textContent = state.failure.message;
    if (state.phase === "loading") this.#showProgress(state);
  }

  /** @param {{loaded: number, total: number}} progress */
  #showProgress({ loaded, total }) {
    const { progress, received, starting } = BUILD.text;
    const sentence = !total ? received : loaded < total ? progress : starting;
    this.part("amount").textContent = fill(sentence, { loaded: megabytes(loaded), total: megabytes(total) });
    if (total) this.part("progress").setAttribute("value", String(loaded / total));
    else this.part("progress").removeAttribute("value");
  }

  /** @param {string} html from package ui, which escapes the user's text */
  showResult(html) {
    this.part("result").innerHTML = html;
  }

  /** @param {string} words */
  announce(words) {
    this.part("announcement").textContent = words;
  }

  /** On a small screen the verdict may have appeared out of sight. */
  reveal() {
    this.#root.querySelector("#result .card")?.scrollIntoView({ block: "nearest" });
  }
}
