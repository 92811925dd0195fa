import { modeOf } from "../attributes.js";
import { fireError } from "../events.js";
import { go, prepare } from "./course.js";
import { readDraft } from "./drafts.js";
import { draw } from "./tutor.js";
import { words } from "./words.js";

/** @import { Shell } from "../shell.js" */

/** The Practice tab. The HTML is ui.Tutor.Practice. */
export class PracticeView {
  #place;
  #busy = false;

  /**
   * @param {Shell} shell
   * @param {HTMLElement} element
   */
  constructor(shell, element) {
    const container = shell.part("practice-exercise");
    // Where the page wants practice, this tab must not be the way to the answer.
    const free = () => ["solve", "hint"].includes(modeOf(element));
    const place = (this.#place = { shell, element, container, slot: "tab", prefix: "practice-", free });
    const field = /** @type {HTMLTextAreaElement} */ (shell.part("practice-problem"));
    const start = () => this.#begin(() => go(place, { text: field.value }));
    shell.part("practice-start").addEventListener("click", start);
    field.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey) && !event.isComposing) void start();
    });
    shell.part("view-practice").addEventListener("click", ({ target }) => {
      const { topics, example } = /** @type {HTMLElement} */ (target).dataset;
      if (topics) void this.#begin(async () => go(place, await draw(element, { topics })));
      if (example) void this.#begin(() => go(place, { text: example })); // one of several that were pasted together
    });
    const task = readDraft(place.slot)?.task;
    if (!task) return;
    void this.#begin(async () => {
      const { html = "", attach } = await prepare(place, task);
      container.innerHTML = html;
      attach();
    });
  }

  /** @param {() => Promise<void>} open */
  async #begin(open) {
    const { shell, element, container } = this.#place;
    if (this.#busy) return;
    this.#busy = true;
    shell.part("practice-state").textContent = words("working");
    try {
      await open();
      shell.part("practice-state").textContent = "";
      // The choice folds away once there is something to do.
      shell.part("practice-choice").toggleAttribute("open", !container.querySelector(".practising"));
    } catch (failure) {
      shell.part("practice-state").textContent = words("tryAgain", { cause: /** @type {Error} */ (failure).message });
      fireError(element, failure);
    }
    this.#busy = false;
  }

  connect() {}

  disconnect() {}
}
