import { fill } from "../text.js";
import { notebook } from "./notebook.js";

/** @import { Shell } from "../shell.js" */
/** @import { Entry } from "./notebook.js" */
/** @import { Solver } from "../engine/solver.js" */

/** @typedef {{solver(): Solver, setting(): Promise<import("../protocol.js").Setting>, solveAgain(): void}} Owner the element */

/** How many lessons are listed at a time. */
const PAGE = 20;
/** One byte past the limit on a profile, which is enough for Go to refuse it. */
const MOST_READ = 20_000_001;

/**
 * @param {string} name of a sentence in ui.LiveText.Lessons
 * @param {Record<string, string>} [values]
 */
const words = (name, values = {}) => fill(BUILD.text.lessons[name] ?? "", values);

/** "Your lessons": the list, export, import, reset and the switch. */
export class Panel {
  #shell;
  #owner;
  #count = PAGE;
  /** @type {Entry[]} those that the list on show was drawn from */
  #listed = [];

  /**
   * @param {Shell} shell
   * @param {Owner} owner
   */
  constructor(shell, owner) {
    this.#shell = shell;
    this.#owner = owner;
    /** @type {(id: string, event: string, act: (target: HTMLInputElement) => unknown) => void} */
    const on = (id, event, act) =>
      shell.part(id).addEventListener(event, async ({ target }) => {
        try {
          await act(/** @type {HTMLInputElement} */ (target));
        } catch (error) {
          this.#say(/** @type {Error} */ (error).message);
        }
      });
    on("lessons", "toggle", () => this.#list());
    on("list", "click", (target) => this.#pressInList(target));
    on("export", "click", () => this.#export());
    on("import", "click", () => shell.part("file").click());
    on("file", "change", (input) => this.#import(input));
    on("reset", "click", () => this.#askToReset(true));
    on("reset-no", "click", () => this.#askToReset(false));
    on("reset-yes", "click", () => {
      this.#askToReset(false);
      return this.#remove(notebook.entries, "reset");
    });
    on("allow", "change", async (box) => {
      await notebook.turn(!box.checked);
      this.#changed("");
    });
  }

  /** Shows the notebook as it is now. */
  update = () => {
    const { entries, off, trouble } = notebook;
    const shell = this.#shell;
    shell.part("count").textContent = off ? words("offMark") : entries.length > 0 ? `(${entries.length})` : "";
    shell.part("feedback").hidden = off;
    shell.part("result").classList.toggle("untaught", off);
    /** @type {HTMLInputElement} */ (shell.part("allow")).checked = !off;
    shell.part("export").hidden = shell.part("reset").hidden = entries.length === 0;
    this.#alert("trouble", trouble ? words(trouble) : "");
    this.#list().catch(() => {}); // a solver that fails has its own card
  };

  /** @param {Error | undefined} failure */
  showProfileFailure(failure) {
    this.#alert("profile-trouble", failure ? words("profile", { detail: failure.message }) : "");
  }

  /**
   * Setting the same words again would have them read out again.
   * @param {string} id
   * @param {string} message
   */
  #alert(id, message) {
    if (this.#shell.part(id).textContent !== message) this.#shell.part(id).textContent = message;
  }

  /** @param {string} message */
  #say(message) {
    this.#shell.part("notice").textContent = message;
  }

  /** @param {string} message */
  #changed(message) {
    this.#say(message);
    this.#shell.part("outcome").textContent = "";
    this.#owner.solveAgain();
  }

  async #list() {
    if (!this.#shell.part("lessons").hasAttribute("open")) return;
    const solver = this.#owner.solver();
    await solver.load();
    const { entries } = notebook;
    const { html = "" } = await solver.send({ op: "list", count: this.#count });
    if (entries !== notebook.entries) return; // a newer list is on its way
    this.#listed = entries;
    this.#shell.part("list").innerHTML = html;
  }

  /** @param {HTMLElement} target */
  async #pressInList(target) {
    const entry = this.#listed[Number(target.dataset.remove)];
    if (entry) await this.#remove([entry], "removed");
    if (target.id !== "more") return;
    const first = this.#count;
    this.#count += PAGE;
    await this.#list();
    this.#shell.part("list").querySelectorAll("button")[first]?.focus();
  }

  /**
   * @param {Entry[]} entries
   * @param {string} notice
   */
  async #remove(entries, notice) {
    this.#shell.part("lessons-title").focus({ preventScroll: true }); // the button that has the focus is about to go
    await notebook.remove(entries.map(({ id }) => id));
    this.#changed(words(notice));
  }

  /** @param {boolean} asking */
  #askToReset(asking) {
    // Not confirm(), which a sandboxed frame ignores.
    this.#shell.part("sure").hidden = !asking;
    this.#shell.part(asking ? "reset-no" : "reset").focus();
  }

  async #export() {
    const { file = "", error } = await this.#owner.solver().send({ op: "export" });
    if (error) return this.#say(words("notExport", { detail: error }));
    const href = URL.createObjectURL(new Blob([file], { type: "application/json" }));
    Object.assign(document.createElement("a"), { href, download: "letx-lessons.json" }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000); // some browsers ask where to save before they read it
  }

  /** @param {HTMLInputElement} input */
  async #import(input) {
    const file = input.files?.[0];
    if (!file) return;
    const bytes = new Uint8Array(await file.slice(0, MOST_READ).arrayBuffer());
    input.value = ""; // so that the same file can be chosen again
    const { lessons, error } = await this.#owner.solver().send({ op: "import" }, bytes);
    if (error) return this.#say(words("notImport", { file: file.name, detail: error }));
    if (!lessons) return this.#say(words("nothingNew"));
    await notebook.add(lessons);
    this.#changed(words("imported", { count: String(lessons.length) }));
  }
}
