import { words } from "../worksheets/words.js";
import { Device } from "./device.js";
import { DONE, fingerprint, NEW, Progress, RIGHT, TRIED } from "./progress.js";

/** @import { Shell } from "../shell.js" */
/** @import { Sheet } from "../worksheets/types.js" */
/** @typedef {{where: string, load(): string, save(progress: Progress): boolean}} Keeper */

/** How many problems have a button at one time. */
const NUMBERS = 30;
const MARKS = ["new", "tried", "right", "done"];

/** A student at work on a sheet: one problem at a time, each in a <letx-solver>, which does the marking. */
export class Sitting {
  #shell;
  #element;
  #sheet;
  #progress;
  #keeper;
  #ended = new AbortController();

  /**
   * @param {Shell} shell
   * @param {HTMLElement} element
   * @param {Sheet} sheet
   * @param {Keeper | null} course
   */
  constructor(shell, element, sheet, course) {
    this.#shell = shell;
    this.#element = element;
    this.#sheet = sheet;
    // With a corrected key it is still the same sheet.
    const id = fingerprint(JSON.stringify([sheet.mode, sheet.problems.map(({ text }) => text)]));
    const progress = (this.#progress = new Progress(id, sheet.problems.map(({ answer }) => sheet.mode === "practice" && Boolean(answer))));
    this.#keeper = course ?? new Device(id);

    this.#on("numbers", ({ target }) => {
      const button = target instanceof Element && target.closest("button");
      if (button) this.#go(Number(button.value));
    });
    this.#on("previous", () => this.#go(progress.at - 1));
    this.#on("next", () => this.#next());
    this.#on("again", () => this.#confirm(true));
    this.#on("no", () => this.#confirm(false));
    this.#on("yes", () => {
      this.#confirm(false);
      progress.marks.fill(NEW);
      this.#keeper.save(progress);
      this.#go(0);
    });
    this.#part("again").hidden = Boolean(course); // there, a new attempt is the platform's to give
    this.#open(progress.merge(this.#keeper.load()) ?? 0);
  }

  end() {
    this.#ended.abort();
    this.#part("problem").replaceChildren();
  }

  /** @param {string} name */
  #part(name) {
    return this.#shell.part(`player-${name}`);
  }

  /**
   * @param {string} name
   * @param {(event: Event) => void} action
   */
  #on(name, action) {
    this.#part(name).addEventListener("click", action, { signal: this.#ended.signal });
  }

  /** @param {boolean} asking */
  #confirm(asking) {
    this.#part("sure").hidden = !asking;
    this.#part("again").hidden = asking;
    this.#part(asking ? "no" : "again").focus();
  }

  /** A problem that is not marked is done when the student moves on. After the last come those that are still open. */
  #next() {
    const progress = this.#progress;
    if (!progress.scored[progress.at]) progress.raise(progress.at, DONE);
    const next = progress.at + 1 < progress.marks.length ? progress.at + 1 : progress.marks.findIndex((_, i) => progress.isOpen(i));
    if (next >= 0) return this.#go(next);
    this.#update();
    this.#shell.announce(this.#part("finished").textContent ?? "");
    this.#part("place").focus({ preventScroll: true });
  }

  /** @param {number} at */
  #go(at) {
    this.#open(at);
    this.#part("place").focus();
  }

  /** @param {number} at */
  #open(at) {
    const progress = this.#progress;
    const { text = "", answer, equations } = this.#sheet.problems[(progress.at = at)] ?? {};
    const solver = document.createElement("letx-solver");
    solver.className = "in-sheet";
    // The problem comes last, so that it is never shown in another mode or without its key.
    const theme = this.#element.getAttribute("theme");
    for (const [name, value] of Object.entries({ mode: this.#sheet.mode, teaching: "off", theme, answer, equations, problem: text })) {
      if (value) solver.setAttribute(name, value);
    }
    solver.addEventListener("letx-attempt", (event) => {
      const { problem, stage, correct } = /** @type {CustomEvent} */ (event).detail;
      if (stage !== "answer" || problem.replace(/\s/g, "") !== text.replace(/\s/g, "")) return;
      progress.raise(at, !progress.scored[at] ? DONE : correct ? RIGHT : TRIED);
      this.#update();
    });
    this.#part("problem").replaceChildren(solver);
    const unscored = this.#sheet.mode === "practice" && !progress.scored[at];
    this.#part("note").textContent = words(unscored ? "unscored" : progress.marks[at] === RIGHT ? "wasRight" : "");
    this.#update();
  }

  /** Saves, and shows how things stand. */
  #update() {
    const [progress, keeper] = [this.#progress, this.#keeper];
    progress.merge(keeper.load());
    const kept = words(keeper.save(progress) ? keeper.where : keeper.where === "device" ? "unkept" : "refused");
    if (this.#part("kept").textContent !== kept) this.#part("kept").textContent = kept;

    const { at, marks, score } = progress;
    const done = marks.filter((_, i) => !progress.isOpen(i)).length;
    const standing = score.total > 0 ? words("score", score) : words("seen", { done, total: marks.length });
    const [finished, last] = [done === marks.length, at + 1 === marks.length];
    this.#part("place").textContent = this.#name(at);
    this.#part("score").textContent = standing;
    this.#part("finished").textContent = words("finished", { score: standing });
    this.#part("finished").hidden = !finished;
    this.#part("previous").hidden = at === 0;
    const othersOpen = marks.some((_, i) => i !== at && progress.isOpen(i));
    this.#part("next").textContent = words(!last ? "next" : othersOpen ? "skipped" : "finish");
    this.#part("next").hidden = last && !othersOpen && (finished || Boolean(progress.scored[at]));
    this.#part("next").classList.toggle("primary", !progress.isOpen(at) || !progress.scored[at]);

    const first = Math.max(Math.min(at - NUMBERS / 2, marks.length - NUMBERS), 0);
    this.#part("numbers").replaceChildren(...marks.slice(first, first + NUMBERS).map((mark, n) => this.#button(first + n, MARKS[mark] ?? "")));
  }

  /** @param {number} i */
  #number(i) {
    return this.#sheet.problems[i]?.number ?? String(i + 1);
  }

  /** @param {number} i */
  #name(i) {
    return words("place", { number: this.#number(i) });
  }

  /**
   * @param {number} i
   * @param {string} mark
   */
  #button(i, mark) {
    const button = Object.assign(document.createElement("button"), { value: i, className: mark, textContent: this.#number(i) });
    button.setAttribute("aria-label", words(mark, { problem: this.#name(i) }));
    if (i === this.#progress.at) button.setAttribute("aria-current", "step");
    const item = document.createElement("li");
    item.append(button);
    return item;
  }
}
