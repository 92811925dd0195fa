import { ask } from "./ask.js";
import { Exports } from "./exports.js";
import { replace } from "./replace.js";
import { Rows } from "./rows.js";
import { shelf } from "./shelf.js";
import { Start } from "./start.js";
import { Status } from "./status.js";
import { problemsIn, words } from "./words.js";

/** @import { Shell } from "../shell.js" */
/** @import { Sheet } from "./types.js" */

/** How many problems are solved between two looks at "Cancel". A solve in another view waits no longer than that. */
const BATCH = 20;

/** The Worksheets view of one element: the sheet that is open, and its solving. The HTML is ui.WorksheetText.Part. */
export class Desk {
  /** Of the open sheet on the shelf, or "". */
  id = "";
  /** @type {Sheet} */
  sheet = { letxSheet: 1, problems: [] };

  /**
   * @param {Shell} shell
   * @param {HTMLElement} element
   */
  constructor(shell, element) {
    this.shell = shell;
    this.element = element;
    this.status = new Status(shell, element);
    this.start = new Start(this);
    this.rows = new Rows(this);
    this.exports = new Exports(this);
    shell.part("ws-back").addEventListener("click", () => {
      this.close();
      shell.part("ws-text").focus();
    });
    shell.part("ws-resume").addEventListener("click", () => {
      shell.part("ws-summary").focus();
      this.#solve();
    });
    shell.part("ws-title").addEventListener("input", () => {
      this.sheet.title = this.field("ws-title").value;
      this.changed();
    });
    void this.start.restore();
  }

  connect() {
    shelf.addEventListener("change", this.#warn);
  }

  disconnect() {
    shelf.removeEventListener("change", this.#warn);
  }

  #warn = () => {
    this.shell.part("ws-not-kept").hidden = !shelf.failing;
  };

  /** @param {string} id */
  field(id) {
    return /** @type {HTMLInputElement} */ (this.shell.part(id));
  }

  /**
   * Shows a sheet, and solves what is not yet solved.
   * @param {Sheet} sheet
   * @param {string} [id] if it is from the shelf
   */
  open(sheet, id) {
    const { shell } = this;
    const hadFocus = shell.part("ws-start").contains(shell.focused);
    [this.sheet, this.id] = [sheet, id ?? `${Date.now()} ${Math.random().toString(36).slice(2)}`];
    void shelf.leave("open", this.id);
    if (!id) this.changed();
    this.field("ws-title").value = sheet.title ?? "";
    const notices = (sheet.notices ?? []).map((textContent) => Object.assign(document.createElement("li"), { textContent }));
    shell.part("ws-notices").replaceChildren(...notices);
    shell.part("ws-start").hidden = true;
    shell.part("ws-sheet").hidden = false;
    this.#solve();
    if (hadFocus) shell.part("ws-summary").focus();
  }

  close() {
    this.status.clear();
    this.rows.stopEditing();
    this.id = "";
    void shelf.leave("open", "");
    this.shell.part("ws-sheet").hidden = true;
    this.shell.part("ws-start").hidden = false;
    void this.start.list();
  }

  /** Keeps the sheet as it now is. */
  changed() {
    if (this.id) void shelf.keep(this.id, this.sheet);
    this.#summarise();
  }

  #solve() {
    const { shell, status, sheet, id } = this;
    const waiting = sheet.problems.filter((problem) => !problem.status);
    this.rows.stopEditing();
    shell.part("ws-body").hidden = shell.part("ws-resume").hidden = true;
    shell.part("ws-summary").textContent = this.#size();
    /** @param {AbortSignal} signal */
    const work = async (signal) => {
      try {
        for (let from = 0; from < waiting.length && !signal.aborted; from += BATCH) {
          const batch = waiting.slice(from, from + BATCH);
          const solved = await ask(this.element, "sheet-solve", { problems: batch });
          if (signal.aborted) break;
          batch.forEach((problem, i) => replace(problem, solved[i]));
          status.progress(from + batch.length, waiting.length);
        }
      } finally {
        if (waiting.length > 0 && id === this.id && sheet === this.sheet) this.changed();
      }
      if (id !== this.id || sheet !== this.sheet) return;
      await this.rows.arrange();
      this.#summarise();
      shell.part("ws-body").hidden = false;
      if (!signal.aborted) status.clear();
      shell.announce(shell.part("ws-summary").textContent ?? "");
    };
    void status.run({ slot: shell.part("ws-slot-sheet"), doing: "solving", work });
  }

  #size() {
    const { problems } = this.sheet;
    const first = problems.filter(({ version }) => version !== "B").length;
    return first % problems.length === 0 ? problemsIn(problems.length) : words("versions", { problems: problemsIn(first) });
  }

  #summarise() {
    const { problems } = this.sheet;
    const waiting = problems.filter(({ status }) => !status).length;
    const doubtful = problems.filter(({ note }) => note).length;
    const sentence = waiting ? "waiting" : doubtful ? "toCheck" : "ready";
    this.shell.part("ws-summary").textContent = words(sentence, { problems: this.#size(), count: waiting || doubtful });
    this.shell.part("ws-resume").hidden = waiting === 0;
    this.exports.update();
  }
}
