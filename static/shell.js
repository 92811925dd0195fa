// The inside of one <letx-solver>. The HTML is ui.View.Shell, rendered at build time; this shows and hides its parts.

import { fill } from "./text.js";

/** @import { State } from "./engine/solver.js" */

/** @type {CSSStyleSheet | undefined} */
let sheet;

/** @param {ShadowRoot} root */
function addStyles(root) {
  if (!root.adoptedStyleSheets) {
    root.append(Object.assign(document.createElement("style"), { textContent: BUILD.styles }));
    return;
  }
  // Unlike a <style>, a constructed sheet needs no leave from a Content Security Policy.
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(BUILD.styles);
  }
  root.adoptedStyleSheets = [sheet];
}

/** @param {number} bytes */
const megabytes = (bytes) => (bytes / 1e6).toFixed(1);

export class Shell {
  #root;

  /** @param {ShadowRoot} root */
  constructor(root) {
    this.#root = root;
    root.innerHTML = BUILD.shell;
    addStyles(root);
    this.field = /** @type {HTMLTextAreaElement} */ (this.part("problem"));
  }

  /** @param {string} id */
  part(id) {
    return /** @type {HTMLElement} */ (this.#root.getElementById(id));
  }

  /**
   * Replaces the text as typing would, so that undo brings back what was there.
   * @param {string} text
   * @param {HTMLElement} button keeps the focus
   */
  type(text, button) {
    this.field.inputMode = "none"; // or a phone's keyboard would flash up
    this.field.focus({ preventScroll: true });
    this.field.select();
    if (this.#root.activeElement === this.field) document.execCommand("insertText", false, text);
    if (this.field.value !== text) this.field.value = text;
    button.focus({ preventScroll: true });
    this.field.removeAttribute("inputmode");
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
