import { solverFor } from "./engine/solver.js";
import { Shell } from "./shell.js";

/** <letx-solver>: passes what the user does to the worker, and shows the HTML that comes back. */
export class SolverElement extends HTMLElement {
  static observedAttributes = ["problem", "model"];

  #shell = new Shell(this.attachShadow({ mode: "open" }));
  #solver = solverFor();
  #attached = false;
  /**
   * The solve that is owed. It outlives a failure, so that a retry goes on to do it.
   * @type {{text: string, byUser: boolean, sent?: boolean} | undefined}
   */
  #wanted;
  /** @type {string | undefined} the text of the result on show */
  #shown;

  constructor() {
    super();
    const shell = this.#shell;
    shell.part("solve").addEventListener("click", () => this.#solve(true));
    shell.part("retry").addEventListener("click", () => this.#load());
    shell.part("examples").addEventListener("click", ({ target }) => {
      if (!(target instanceof HTMLElement) || !target.dataset.example) return;
      shell.type(target.dataset.example, target);
      this.#solve(true);
    });
    shell.field.addEventListener("input", () => this.#noteChange());
    shell.field.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey) || event.isComposing) return;
      event.preventDefault();
      this.#solve(true);
    });
  }

  connectedCallback() {
    this.#attached = true;
    this.#solver.addEventListener("change", this.#update);
    this.#load();
  }

  disconnectedCallback() {
    this.#attached = false;
    this.#solver.removeEventListener("change", this.#update);
  }

  /**
   * @param {string} name
   * @param {string | null} before
   * @param {string | null} value
   */
  attributeChangedCallback(name, before, value) {
    if (value === before) return;
    if (name === "model") {
      this.#solver.removeEventListener("change", this.#update);
      this.#solver = solverFor(value);
      this.#wanted &&= { ...this.#wanted, sent: false };
      if (this.#attached) this.connectedCallback();
      return;
    }
    this.#shell.field.value = value ?? "";
    this.#wanted = undefined;
    this.#show(undefined, "");
    if (value?.trim()) this.#solve(false);
  }

  /** @param {boolean} byUser */
  #solve(byUser) {
    this.#wanted = { text: this.#shell.field.value, byUser };
    this.#shell.announce(""); // so that the same result is announced again
    if (this.#attached) this.#load();
    if (byUser && this.#solver.state.phase === "loading") this.#shell.announce(this.#shell.part("queued").innerText);
  }

  #load() {
    this.#solver.load().catch(() => {}); // a failure arrives as a change of state, for every element alike
    this.#update();
  }

  #update = () => {
    const { state } = this.#solver;
    this.#shell.showState(state, this.#wanted !== undefined);
    if (state.phase === "ready") void this.#send();
  };

  async #send() {
    const wanted = this.#wanted;
    if (!wanted || wanted.sent) return;
    wanted.sent = true;
    const reply = await this.#solver.ask("show", wanted.text).catch(() => undefined);
    wanted.sent = false;
    if (!reply || wanted !== this.#wanted) return;
    this.#wanted = undefined;
    this.#show(wanted.text, reply.html ?? "");
    // A page that opens with thirty problems must not read out thirty answers, or scroll to them.
    if (wanted.byUser) {
      this.#shell.announce(reply.announcement ?? "");
      this.#shell.reveal();
    }
    this.dispatchEvent(new CustomEvent("letx-result", { detail: reply.result, bubbles: true, composed: true }));
  }

  /**
   * @param {string | undefined} text
   * @param {string} html
   */
  #show(text, html) {
    this.#shown = text;
    this.#shell.showResult(html);
    this.#noteChange();
  }

  /** An answer must not pass for the answer to a text that has since been edited. */
  #noteChange() {
    this.#shell.part("changed").hidden = this.#shown === undefined || this.#shown === this.#shell.field.value;
  }
}
