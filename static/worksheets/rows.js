import { ask } from "./ask.js";
import { Editor } from "./editor.js";
import { words } from "./words.js";

/** @import { Desk } from "./desk.js" */
/** @import { Problem } from "./types.js" */

/** How many more rows "Show more" shows. However long the sheet, the page holds only those asked for. */
const PAGE = 25;

/** The two lists of problems. One that is put right stays where it is, so that nothing moves under the teacher's hand. */
export class Rows {
  #desk;
  #editor;
  /** @type {{name: string, problems: Problem[], shown: number}[]} */
  #lists = [];
  /** @type {Map<Problem, HTMLElement>} */
  #items = new Map();
  /** @type {Map<Problem, string>} */
  #numbers = new Map();

  /** @param {Desk} desk */
  constructor(desk) {
    this.#desk = desk;
    this.#editor = new Editor(desk);
    ["check", "rest"].forEach((name, i) => {
      const more = desk.shell.part(`ws-${name}-more`);
      more.addEventListener("click", () => {
        const work = async () => (await this.#extend(i))?.querySelector("button")?.focus();
        void desk.status.run({ slot: desk.shell.part(`ws-${name}`), doing: "reading", work });
      });
    });
  }

  stopEditing() {
    this.#editor.close();
  }

  /** Puts the problems that need a look first. */
  async arrange() {
    const { shell, sheet } = this.#desk;
    const doubtful = sheet.problems.filter(({ note }) => note);
    this.#lists = [
      { name: "check", problems: doubtful, shown: 0 },
      { name: "rest", problems: sheet.problems.filter(({ note }) => !note), shown: 0 },
    ];
    this.#items.clear();
    this.#number();
    shell.part("ws-rest-title").textContent = words(doubtful.length > 0 ? "others" : "all");
    for (const [i, { name, problems }] of this.#lists.entries()) {
      shell.part(`ws-${name}`).hidden = problems.length === 0;
      shell.part(`ws-${name}-list`).replaceChildren();
      await this.#extend(i);
    }
  }

  /** As worksheet.Sheet.Numbered does. */
  #number() {
    const counts = new Map();
    this.#numbers.clear();
    for (const problem of this.#desk.sheet.problems) {
      counts.set(problem.version, (counts.get(problem.version) ?? 0) + 1);
      this.#numbers.set(problem, problem.number ?? String(counts.get(problem.version)));
    }
  }

  /**
   * Shows the next page of a list, and returns its first item.
   * @param {number} i
   */
  async #extend(i) {
    const list = this.#lists[i];
    if (!list) return;
    const { shell } = this.#desk;
    const from = list.shown;
    const page = list.problems.slice(from, from + PAGE).filter((problem) => this.#numbers.has(problem));
    const drawn = await this.#draw(page);
    if (list !== this.#lists[i] || list.shown !== from) return;
    const items = page.map((problem, n) => this.#item(problem, drawn[n] ?? ""));
    shell.part(`ws-${list.name}-list`).append(...items);
    list.shown += PAGE;
    shell.part(`ws-${list.name}-more`).hidden = list.shown >= list.problems.length;
    return items[0];
  }

  /** @param {Problem[]} problems */
  #draw(problems) {
    return ask(this.#desk.element, "sheet-draw", { problems: problems.map((p) => ({ ...p, number: this.#numbers.get(p) })) });
  }

  /**
   * @param {Problem} problem
   * @param {string} html from package ui, which escapes the user's text
   */
  #item(problem, html) {
    const item = document.createElement("li");
    const row = Object.assign(document.createElement("div"), { className: "ws-row", innerHTML: html });
    item.append(row);
    row.addEventListener("click", ({ target }) => {
      const action = target instanceof Element && target.closest("button")?.dataset.action;
      if (action === "confirm") this.#editor.save(problem, item);
      if (action === "change") this.#editor.open(problem, item);
      if (action === "remove") this.#remove(problem, item);
    });
    this.#items.set(problem, item);
    return item;
  }

  /**
   * Draws again those of some problems that are on show.
   * @param {Problem[]} problems
   */
  async redraw(problems) {
    const shown = problems.filter((problem) => this.#items.has(problem) && this.#numbers.has(problem));
    const drawn = await this.#draw(shown);
    shown.forEach((problem, n) => {
      const row = this.#items.get(problem)?.firstElementChild;
      const hadFocus = row?.contains(this.#desk.shell.focused);
      if (row) row.innerHTML = drawn[n] ?? "";
      if (hadFocus) row?.querySelector("button")?.focus();
    });
  }

  /**
   * Removes a problem from every version.
   * @param {Problem} problem
   * @param {HTMLElement} item
   */
  #remove(problem, item) {
    const { sheet, status } = this.#desk;
    const [before, number = ""] = [sheet.problems, this.#numbers.get(problem)];
    const gone = problem.version ? before.filter((other) => other.version && this.#numbers.get(other) === number) : [problem];
    if (gone.length === before.length) return status.fail(item, words("lastProblem"));
    this.stopEditing();
    this.#become(before.filter((other) => !gone.includes(other)));
    status.say(item, words("removed", { number }), () => {
      this.#become(before);
      item.querySelector("button")?.focus();
      status.clear();
    });
  }

  /** @param {Problem[]} problems */
  #become(problems) {
    this.#desk.sheet.problems = problems;
    this.#desk.changed();
    this.#number();
    for (const [problem, item] of this.#items) {
      const number = this.#numbers.get(problem);
      item.classList.toggle("ws-removed", number === undefined);
    }
    this.redraw([...this.#items.keys()]).catch(() => {}); // only their numbers are at stake, and the next job reports the failure
  }
}
