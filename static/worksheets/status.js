import { fireError } from "../events.js";
import { runtime } from "../parts/kit.js";
import { megabytes } from "../text.js";
import { Refusal } from "./ask.js";
import { words } from "./words.js";

/** @import { Shell } from "../shell.js" */

/**
 * @typedef {object} Job
 * @property {HTMLElement} slot where its progress and its outcome show
 * @property {string} doing the name of a sentence
 * @property {(cause: string) => string} [refused] words a Refusal
 * @property {(signal: AbortSignal) => Promise<void>} work
 */

/** Runs one job at a time, and shows its progress, its failure or what it has to say. The HTML is #ws-status. */
export class Status {
  #shell;
  #element;
  /** @type {AbortController | undefined} */
  #running;
  #retry = () => {};
  #undo = () => {};
  /** @type {Element | null} where the focus was before a button of the status could take it */
  #origin = null;

  /**
   * @param {Shell} shell
   * @param {HTMLElement} element
   */
  constructor(shell, element) {
    this.#shell = shell;
    this.#element = element;
    shell.part("ws-cancel").addEventListener("click", () => this.say(this.#slot, words("cancelled")));
    shell.part("ws-retry").addEventListener("click", () => this.#retry());
    shell.part("ws-undo").addEventListener("click", () => this.#undo());
  }

  get #slot() {
    return /** @type {HTMLElement} */ (this.#shell.part("ws-status").parentElement);
  }

  /**
   * Cancels the job before it.
   * @param {Job} job
   */
  async run(job) {
    const shell = this.#shell;
    this.#show(job.slot, "ws-working");
    const running = (this.#running = new AbortController());
    const download = () => {
      const { loaded, total } = runtime.download;
      if (loaded < total) this.#bar(words("megabytes", { done: megabytes(loaded), total: megabytes(total) }), loaded / total);
    };
    shell.part("ws-doing").textContent = words(job.doing);
    this.#bar("");
    runtime.addEventListener("progress", download, { signal: running.signal });
    try {
      await job.work(running.signal);
      if (!running.signal.aborted) this.clear();
    } catch (failure) {
      if (running.signal.aborted) return;
      const { message } = /** @type {Error} */ (failure);
      if (failure instanceof Refusal) return this.fail(job.slot, job.refused?.(message) ?? words("cannot", { cause: message }));
      this.fail(job.slot, message, () => void this.run(job));
      fireError(this.#element, failure);
    }
  }

  /**
   * @param {number} done
   * @param {number} total
   */
  progress(done, total) {
    this.#bar(words("amount", { done, total }), done / total);
  }

  /**
   * @param {HTMLElement} slot
   * @param {string} cause
   * @param {() => void} [retry]
   */
  fail(slot, cause, retry) {
    this.#show(slot, "ws-failure");
    this.#shell.part("ws-cause").textContent = cause;
    this.#shell.part("ws-retry").parentElement?.toggleAttribute("hidden", !retry);
    this.#retry = retry ?? (() => {});
    this.#shell.announce(cause);
    this.#shell.part("ws-failure").scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {HTMLElement} slot
   * @param {string} sentence
   * @param {() => void} [undo] for the removal of what had the focus, which its button takes
   */
  say(slot, sentence, undo) {
    this.#show(slot, "ws-outcome");
    this.#shell.part("ws-said").textContent = sentence;
    this.#shell.part("ws-undo").hidden = !undo;
    this.#undo = undo ?? (() => {});
    this.#shell.announce(sentence);
    if (undo) this.#shell.part("ws-undo").focus();
  }

  /** Cancels the job, and takes the status out of a row that may be about to go. */
  clear() {
    this.#show(this.#shell.part("ws-spare"), "");
  }

  /**
   * @param {HTMLElement} slot
   * @param {string} part
   */
  #show(slot, part) {
    const shell = this.#shell;
    const [status, focused] = [shell.part("ws-status"), shell.focused];
    this.#running?.abort();
    if (!status.contains(focused)) this.#origin = focused;
    else if (this.#origin instanceof HTMLElement && this.#origin.isConnected) this.#origin.focus({ preventScroll: true });
    else shell.part("tab-worksheets").focus({ preventScroll: true });
    if (status.parentElement !== slot) slot.append(status);
    for (const id of ["ws-working", "ws-failure", "ws-outcome"]) shell.part(id).hidden = id !== part;
    shell.announce("");
  }

  /**
   * @param {string} amount
   * @param {number} [share]
   */
  #bar(amount, share) {
    this.#shell.part("ws-amount").textContent = amount;
    if (share === undefined) this.#shell.part("ws-progress").removeAttribute("value");
    else this.#shell.part("ws-progress").setAttribute("value", String(share));
  }
}
