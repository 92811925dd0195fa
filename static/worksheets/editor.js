import { courseOf } from "../parts/course.js";
import { teach } from "../parts/kit.js";
import { ask, Refusal } from "./ask.js";
import { replace } from "./replace.js";
import { words } from "./words.js";

/** @import { Desk } from "./desk.js" */
/** @import { Problem, Revision } from "./types.js" */

/** After a lesson, so many of the unsure problems are solved again. */
const RECONSIDERED = 100;

/** Confirming and changing a problem, and teaching letx from that. The HTML is #ws-editor. */
export class Editor {
  #desk;
  /** @type {{problem: Problem, item: HTMLElement} | undefined} */
  #editing;

  /** @param {Desk} desk */
  constructor(desk) {
    this.#desk = desk;
    const { shell } = desk;
    const submit = () => {
      const [text = "", answer = "", equations = ""] = ["text", "answer", "equations"].map((name) => desk.field(`ws-edit-${name}`).value);
      if (this.#editing) this.save(this.#editing.problem, this.#editing.item, { text, answer, equations });
    };
    shell.part("ws-save").addEventListener("click", submit);
    shell.part("ws-close").addEventListener("click", () => this.close());
    shell.part("ws-editor").addEventListener("keydown", (event) => {
      const submits = event.key === "Enter" && (event.target instanceof HTMLInputElement || event.ctrlKey || event.metaKey);
      if (event.isComposing || !(submits || event.key === "Escape")) return;
      event.preventDefault();
      if (submits) submit();
      else this.close();
    });
  }

  /**
   * @param {Problem} problem
   * @param {HTMLElement} item
   */
  open(problem, item) {
    const desk = this.#desk;
    this.close();
    desk.status.clear();
    this.#editing = { problem, item };
    const unsure = problem.status === "unsure"; // as worksheet.Problem.Offered
    desk.field("ws-edit-text").value = problem.text;
    desk.field("ws-edit-answer").value = (unsure ? problem.guess : problem.answer) ?? "";
    desk.field("ws-edit-equations").value = (unsure ? problem.guessEquations : problem.equations) ?? "";
    desk.shell.part("ws-edit-fault").textContent = "";
    item.classList.add("ws-editing");
    item.append(desk.shell.part("ws-editor"));
    desk.field("ws-edit-answer").focus();
    desk.field("ws-edit-answer").select();
  }

  close() {
    const { shell } = this.#desk;
    const [editor, item] = [shell.part("ws-editor"), this.#editing?.item];
    item?.classList.remove("ws-editing");
    if (editor.contains(shell.focused)) item?.querySelector("button")?.focus();
    shell.part("ws-spare").append(editor);
    this.#editing = undefined;
  }

  /**
   * @param {Problem} problem
   * @param {HTMLElement} item
   * @param {Revision} [revision] with none, the problem is confirmed as it is
   */
  save(problem, item, revision) {
    const desk = this.#desk;
    const { sheet } = desk;
    /** @param {AbortSignal} signal */
    const work = async (signal) => {
      const revised = await ask(desk.element, "sheet-revise", { problem, revision }).catch((failure) => {
        if (!(failure instanceof Refusal && revision)) throw failure;
        desk.shell.part("ws-edit-fault").textContent = words("unsaved", { cause: failure.message });
      });
      // The next button may be pressed before this one's work is done. That must not undo it.
      if (!revised || sheet !== desk.sheet) return;
      replace(problem, revised);
      desk.changed();
      if (this.#editing?.problem === problem) this.close();
      await desk.rows.redraw([problem]);
      const outcome = problem.status === "given" ? await this.#teach(problem) : words("saved");
      if (!signal.aborted) desk.status.say(item, outcome);
    };
    void desk.status.run({ slot: item, doing: "solving", work });
  }

  /** @param {Problem} problem */
  async #teach({ text, answer, equations }) {
    const { solver, setting } = await courseOf(this.#desk.element);
    const { taught } = await teach(solver, { text, answers: answer, equations }, setting);
    if (taught.learned) {
      await this.#reconsider();
      return `${words("learned")} ${taught.warning ?? ""}`;
    }
    return taught.reason.code === "teaching-off" ? words("saved") : words("notLearned", { reason: taught.reason.message });
  }

  /** The lesson may settle other problems that are worded like it. */
  async #reconsider() {
    const desk = this.#desk;
    const isOpen = (/** @type {Problem} */ problem) => problem.status === "unsure" && problem !== this.#editing?.problem;
    const unsure = desk.sheet.problems.filter(isOpen).slice(0, RECONSIDERED);
    const problems = unsure.map(({ text, number, version }) => ({ text, number, version }));
    const again = await ask(desk.element, "sheet-solve", { problems });
    const settled = unsure.filter((problem, i) => {
      const sure = isOpen(problem) && again[i]?.status === "solved" && again[i].text === problem.text;
      if (sure) replace(problem, again[i]);
      return sure;
    });
    if (settled.length === 0) return;
    desk.changed();
    await desk.rows.redraw(settled);
  }
}
