import { megabytes } from "../text.js";
import { reader } from "./reader.js";
import { words } from "./words.js";

/** @import { Shell } from "../shell.js" */

/** All that the Passage view says of the reader itself: the offer, the download, a failure, and removing it. */
export class Offer {
  #shell;
  /** Whether the user of this element started the reader, and so is waiting to hear of it. */
  #awaited = false;

  /** @param {Shell} shell */
  constructor(shell) {
    this.#shell = shell;
    for (const id of ["reader-get", "reader-retry"]) shell.part(id).addEventListener("click", () => this.#get());
    shell.part("reader-cancel").addEventListener("click", () => reader.cancel());
    shell.part("reader-remove").addEventListener("click", async () => {
      await reader.remove();
      shell.announce(words("removed"));
    });
  }

  #get() {
    this.#awaited = true;
    this.#shell.announce(this.#shell.part("reader-loading-label").textContent ?? "");
    reader.load().catch(() => {}); // a failure arrives as a change of state, for every element alike
  }

  /** A question was asked too early: takes the user to what it waits for. */
  point() {
    const button = this.#button();
    if (button?.id === "reader-cancel") this.#shell.announce(this.#shell.part("reader-queued").textContent ?? "");
    else button?.focus();
  }

  /** @param {boolean} queued whether a question is waiting for the reader */
  update(queued) {
    const shell = this.#shell;
    const { state, missing, taken } = reader;
    const { phase } = state;
    const { focused } = shell;
    /** @type {(id: string, shown: boolean) => void} */
    const show = (id, shown) => void (shell.part(id).hidden = !shown);
    /** @type {(id: string, sentence: string) => void} setting the same words again would have an alert read again */
    const say = (id, sentence) => void (shell.part(id).textContent !== sentence && (shell.part(id).textContent = sentence));
    const size = { size: megabytes(missing) };

    say("reader-size", words(missing === 0 ? "here" : taken > 0 ? "newer" : "size", size));
    say("reader-get", words(missing === 0 ? "start" : "download", size));
    say("reader-again", missing > 0 ? words("again", size) : "");
    say("reader-kept", phase === "ready" && missing > 0 ? words("notKept") : words("kept", { size: megabytes(taken) }));
    if ("failure" in state) say(phase === "failed" ? "reader-cause" : "reader-why", state.failure.message);
    if (phase === "downloading") {
      say("reader-amount", words("progress", { loaded: megabytes(state.loaded), total: megabytes(state.total) }));
      shell.part("reader-progress").setAttribute("value", String(state.loaded / state.total));
    } else {
      say("reader-amount", words("starting"));
      shell.part("reader-progress").removeAttribute("value");
    }

    const loading = phase === "downloading" || phase === "starting";
    show("reader-offer", phase === "idle");
    show("reader-loading", loading);
    show("reader-failure", phase === "failed");
    show("reader-unavailable", phase === "unavailable");
    show("passage-form", phase !== "unavailable");
    show("reader-queued", queued && phase !== "ready");
    show("reader-storage", phase === "ready" || (taken > 0 && !loading));

    // Focus that is left on a hidden button falls back to the top of the page.
    if (focused?.closest("#view-passage [hidden]")) (this.#button() ?? shell.part(queued ? "passage-ask" : "passage")).focus();
    if (this.#awaited && phase === "ready") shell.announce(words("ready"));
    this.#awaited &&= loading;
  }

  #button() {
    const buttons = ["reader-get", "reader-cancel", "reader-retry"].map((id) => this.#shell.part(id));
    return buttons.find((button) => !button.closest("#view-passage [hidden]"));
  }
}
