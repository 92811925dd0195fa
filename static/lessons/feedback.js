import { notebook } from "./notebook.js";
import { teach } from "./teach.js";

/** @import { Correction } from "../protocol.js" */
/** @import { Shell } from "../shell.js" */
/** @import { Owner } from "./panel.js" */

/** "That's right" and "Not right" under a result, and what follows from them. The HTML is ui.View.Feedback. */
export class Feedback {
  #shell;
  #owner;
  /** The text of the result on show, which may no longer be the one in the field. */
  #text = "";
  #busy = false;
  /** @type {string[]} the lesson that Undo removes */
  #taught = [];

  /**
   * @param {Shell} shell
   * @param {Owner} owner
   */
  constructor(shell, owner) {
    this.#shell = shell;
    this.#owner = owner;
    // The other readings, each with its button, are in the result.
    for (const id of ["feedback", "result"]) {
      shell.part(id).addEventListener("click", ({ target }) => {
        if (target instanceof HTMLButtonElement) this.#press(target);
      });
    }
    shell.part("feedback").addEventListener("keydown", (event) => {
      const { id } = /** @type {HTMLElement} */ (event.target);
      const submits = id === "answer" || (id === "equations" && (event.ctrlKey || event.metaKey));
      if (event.key !== "Enter" || event.isComposing || !submits) return;
      event.preventDefault();
      this.#press(shell.part(`teach-${id}`));
    });
    shell.part("outcome").addEventListener("click", ({ target }) => {
      if (target === shell.part("undo")) void this.#undo();
    });
  }

  /**
   * @param {string} text
   * @param {string} html from package ui, which escapes the user's text
   */
  show(text, html) {
    this.#text = text;
    this.#shell.part("feedback").innerHTML = html;
  }

  clearOutcome() {
    this.#shell.part("outcome").textContent = "";
  }

  /** @param {string} id */
  #typed(id) {
    return /** @type {HTMLInputElement} */ (this.#shell.part(id)).value;
  }

  /** @param {HTMLElement} button */
  #press(button) {
    if (button.dataset.lesson) {
      void this.#teach(JSON.parse(button.dataset.lesson), "reading");
    } else if (button.id === "teach-answer") {
      void this.#teach({ answers: this.#typed("answer") }, "answer");
    } else if (button.id === "teach-equations") {
      // An answer that was typed too checks the equations, and says which unknown or root is meant.
      void this.#teach({ equations: this.#typed("equations"), answers: this.#typed("answer") }, "equations");
    } else if (button.id === "wrong") {
      const correct = this.#shell.part("correct");
      correct.hidden = !correct.hidden;
      button.setAttribute("aria-expanded", String(!correct.hidden));
      if (!correct.hidden) this.#shell.part("result").querySelector(".alternatives")?.setAttribute("open", "");
      correct.scrollIntoView({ block: "nearest" });
    }
  }

  /**
   * @param {Correction} correction
   * @param {"reading" | "answer" | "equations"} source
   */
  async #teach(correction, source) {
    if (source !== "reading" && !this.#typed(source).trim()) return this.#object(source, BUILD.text.lessons[source] ?? "");
    if (this.#busy) return;
    this.#busy = true;
    const text = this.#text;
    const outcome = await teach(this.#owner.solver(), { ...correction, text }, await this.#owner.setting()).catch(() => {});
    this.#busy = false;
    if (!outcome || text !== this.#text) return; // a solver that stopped has its own card
    if (!outcome.taught.learned) {
      const { code, message } = outcome.taught.reason;
      return this.#object(code === "need-equations" ? "equations" : source, message);
    }
    this.#taught = outcome.ids ?? [];
    this.#shell.part("outcome").innerHTML = outcome.html ?? "";
    this.#shell.part("outcome").focus();
    this.#owner.solveAgain();
  }

  /**
   * Says what is wrong beside the field that can put it right.
   * @param {string} field
   * @param {string} message
   */
  #object(field, message) {
    for (const name of ["reading", "answer", "equations"]) {
      this.#shell.part(`${name}-fault`).textContent = name === field ? message : "";
    }
    if (field !== "reading") this.#shell.part(field).focus();
    this.#shell.part(`${field}-fault`).scrollIntoView({ block: "nearest" });
  }

  async #undo() {
    this.#shell.part("outcome").textContent = BUILD.text.lessons.removed ?? "";
    this.#shell.part("outcome").focus();
    await notebook.remove(this.#taught);
    this.#owner.solveAgain();
  }
}
