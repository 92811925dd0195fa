import { Offer } from "./offer.js";
import { reader } from "./reader.js";
import { readInWindows } from "./reading.js";
import { words } from "./words.js";

/** @import { Shell } from "../shell.js" */
/** @typedef {{passage: string, question: string}} Asked */

/** The Passage view of one element. The HTML is ui.View.Passage. */
export class PassageView {
  #shell;
  #element;
  #offer;
  #passage;
  #question;
  /** Whether a question is owed an answer. It outlives a failure, so that a retry goes on to read it. */
  #wanted = false;
  /** @type {AbortController | undefined} of the reading that is under way */
  #reading;
  /** @type {Asked | undefined} what the result on show is of */
  #shown;
  #connected = false;

  /**
   * @param {Shell} shell
   * @param {HTMLElement} element
   */
  constructor(shell, element) {
    this.#shell = shell;
    this.#element = element;
    this.#offer = new Offer(shell);
    this.#passage = /** @type {HTMLTextAreaElement} */ (shell.part("passage"));
    this.#question = /** @type {HTMLTextAreaElement} */ (shell.part("question"));
    const form = shell.part("passage-form");
    form.addEventListener("input", () => this.#noteChange());
    form.addEventListener("keydown", (event) => {
      const submits = event.target === this.#question || event.ctrlKey || event.metaKey;
      if (event.key !== "Enter" || event.isComposing || !submits) return;
      event.preventDefault();
      this.#ask();
    });
    shell.part("passage-ask").addEventListener("click", () => this.#ask());
    shell.part("passage-examples").addEventListener("click", ({ target }) => {
      if (!(target instanceof HTMLButtonElement)) return;
      shell.type(target.dataset.passage ?? "", target, this.#passage);
      shell.type(target.dataset.question ?? "", target, this.#question);
      this.#ask();
    });
    shell.part("reading-cancel").addEventListener("click", () => {
      this.#drop();
      shell.announce(words("cancelled"));
    });
  }

  connect() {
    if (this.#connected) return;
    this.#connected = true;
    reader.addEventListener("change", this.#update);
    this.#update();
    reader.resume().catch(() => {}); // a failure arrives as a change of state
  }

  disconnect() {
    this.#connected = false;
    reader.removeEventListener("change", this.#update);
    this.#stop();
  }

  #ask() {
    this.#stop();
    this.#wanted = true;
    this.#shell.announce(""); // so that the same result is announced again
    this.#update();
    if (reader.state.phase !== "ready") this.#offer.point();
  }

  #update = () => {
    this.#offer.update(this.#wanted);
    if (reader.state.phase !== "ready") this.#stop();
    else if (this.#wanted && !this.#reading) void this.#read();
  };

  async #read() {
    const { signal } = (this.#reading = new AbortController());
    const asked = { passage: this.#passage.value, question: this.#question.value };
    const onProgress = this.#showProgress;
    const reply = await readInWindows({ ...asked, show: true }, { signal, onProgress }).catch(() => undefined);
    if (signal.aborted) return; // cancelled, or the reader stopped, which has its own card
    this.#drop();
    if (!reply) return;
    this.#show(asked, reply.html ?? "");
    this.#shell.announce(reply.announcement ?? "");
    this.#shell.part("passage-result").querySelector(".card")?.scrollIntoView({ block: "nearest" });
    this.#element.dispatchEvent(new CustomEvent("letx-read", { detail: reply.result, bubbles: true, composed: true }));
  }

  /** @param {{done: number, total: number}} progress */
  #showProgress = ({ done, total }) => {
    const shell = this.#shell;
    shell.part("reading").hidden = false;
    shell.part("reading-amount").textContent = words("windows", { done: String(Math.min(done + 1, total)), total: String(total) });
    shell.part("reading-progress").setAttribute("value", String(done / total));
    if (done > 0) return;
    this.#show(undefined, "");
    if (total > 1) shell.announce(shell.part("reading-label").textContent ?? "");
    shell.part("reading").scrollIntoView({ block: "nearest" });
  };

  /** Ends the reading that is under way. The question is still owed its answer. */
  #stop() {
    this.#reading?.abort();
    this.#reading = undefined;
    if (this.#shell.focused === this.#shell.part("reading-cancel")) this.#shell.part("passage-ask").focus();
    this.#shell.part("reading").hidden = true;
  }

  #drop() {
    this.#wanted = false;
    this.#stop();
  }

  /**
   * @param {Asked | undefined} asked
   * @param {string} html from package ui, which escapes the user's text
   */
  #show(asked, html) {
    this.#shown = asked;
    this.#shell.part("passage-result").innerHTML = html;
    this.#noteChange();
  }

  /** An answer must not pass for the answer to a text that has since been edited. */
  #noteChange() {
    const shown = this.#shown;
    const same = !shown || (shown.passage === this.#passage.value && shown.question === this.#question.value);
    this.#shell.part("passage-changed").hidden = same;
  }
}
