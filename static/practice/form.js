/** @import { Checked, Stage, Work } from "./types.js" */

const LETTERS = ["x", "y", "z", "w"];

/** The boxes in which a student works. It keeps a Work up to date with them. */
export class Form {
  #root;
  #work;
  #rows;

  /**
   * @param {HTMLElement} root
   * @param {Work} work
   * @param {{changed(): void, check(stage: Stage): void}} owner
   */
  constructor(root, work, { changed, check }) {
    this.#root = root;
    this.#work = work;
    this.#rows = [...root.querySelectorAll(".unknowns li")].map((row) => ({
      row: /** @type {HTMLElement} */ (row),
      name: /** @type {HTMLInputElement} */ (row.querySelector(".name")),
      meaning: /** @type {HTMLInputElement} */ (row.querySelector(".meaning")),
    }));
    for (const unknown of work.unknowns.length > 0 ? work.unknowns : [undefined]) this.#addRow(unknown);
    root.querySelector(".add")?.addEventListener("click", () => this.#addRow()?.focus());

    for (const stage of /** @type {Stage[]} */ (["equations", "answer"])) {
      const box = this.#box(stage);
      if (!box) continue; // typed equations have nothing to set up
      box.value = work[stage];
      root.querySelector(`.check-${stage}`)?.addEventListener("click", () => check(stage));
      box.addEventListener("keydown", (event) => {
        if (event.key !== "Enter" || event.isComposing || (stage === "equations" && !event.ctrlKey && !event.metaKey)) return;
        event.preventDefault();
        check(stage);
      });
    }
    root.addEventListener("input", ({ target }) => {
      // A mark must not pass for the mark of work that has since been changed.
      this.#mark(target === this.#box("answer") ? "answer" : "equations")?.classList.add("stale");
      this.#read();
      changed();
    });
  }

  /** @param {Stage} stage */
  #box(stage) {
    return /** @type {HTMLInputElement | null} */ (this.#root.querySelector(`.own-${stage}`));
  }

  /** @param {Stage} stage */
  #mark(stage) {
    return this.#root.querySelector(`.mark-${stage}`);
  }

  /** @param {Work["unknowns"][number]} [unknown] */
  #addRow(unknown) {
    const shown = this.#rows.filter(({ name }) => name.dataset.shown);
    const next = this.#rows[shown.length];
    if (!next) return undefined;
    next.name.value = unknown?.name ?? LETTERS.find((letter) => !shown.some(({ name }) => name.value === letter)) ?? "";
    next.meaning.value = unknown?.meaning ?? "";
    next.name.dataset.shown = "true";
    next.row.hidden = false;
    /** @type {HTMLElement} */ (this.#root.querySelector(".add")).hidden = shown.length + 1 === this.#rows.length;
    return next.meaning;
  }

  #read() {
    this.#work.unknowns = this.#rows.filter(({ row }) => !row.hidden).map(({ name, meaning }) => ({ name: name.value, meaning: meaning.value }));
    this.#work.equations = this.#box("equations")?.value ?? "";
    this.#work.answer = this.#box("answer")?.value ?? "";
  }

  /**
   * @param {Checked} checked
   * @param {string} html from package ui, which escapes the student's text
   */
  showMark({ stage, answer, aside, caret, verdict }, html) {
    const box = /** @type {HTMLInputElement} */ (this.#box(stage));
    if (aside) {
      this.#put("equations", aside);
      box.value = this.#work.answer = answer;
    }
    this.#put(stage, html);
    box.setAttribute("aria-invalid", String(verdict === "wrong" || caret !== undefined));
    if (caret !== undefined) {
      box.focus();
      box.setSelectionRange(caret, caret);
    }
    this.#mark(stage)?.scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {Stage} stage
   * @param {string} html
   */
  #put(stage, html) {
    const mark = /** @type {HTMLElement} */ (this.#mark(stage));
    mark.innerHTML = html;
    mark.classList.remove("stale");
  }

  /** The work stays to be read, and the button that was pressed keeps the focus. */
  close() {
    for (const box of this.#root.querySelectorAll("input, textarea")) box.setAttribute("readonly", "");
    for (const button of this.#root.querySelectorAll(".check-equations, .check-answer")) button.setAttribute("aria-disabled", "true");
    this.#root.querySelector(".unknowns-tools")?.remove();
  }
}
