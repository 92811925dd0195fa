import { fire } from "../events.js";
import { keepDraft } from "./drafts.js";
import { Form } from "./form.js";
import { ask, learn } from "./tutor.js";
import { words } from "./words.js";

/** @import { Shell } from "../shell.js" */
/** @import { Args, Checked, Hints, Stage, Work } from "./types.js" */

/**
 * @typedef {object} Setting
 * @property {Shell} shell
 * @property {HTMLElement} element
 * @property {Args & {work: Work}} args
 * @property {string} [slot] where the work is kept; hints alone are not
 * @property {boolean} [ownTask] whether the task is kept with it
 * @property {boolean} [reader]
 * @property {() => Promise<void>} [another]
 * @property {() => Promise<void>} [back]
 */

const CORRECT = { right: true, wrong: false, unsure: null };

/** One problem in the mode hint or practice. The HTML is ui.Tutor's. */
export class Exercise {
  #root;
  #setting;
  #form;
  #told = false;
  #done = false;
  /** @type {Promise<unknown>} presses take turns, so that none is lost or overtaken */
  #queue = Promise.resolve();

  /**
   * @param {HTMLElement} root
   * @param {Setting} setting
   * @param {Hints} hints
   */
  constructor(root, setting, hints) {
    this.#root = root;
    this.#setting = setting;
    this.#on("hint", () => this.#hint());
    this.#showHints(hints);
    if (!setting.slot) return;
    this.#form = new Form(root, setting.args.work, {
      changed: () => this.#keep(),
      check: (stage) => this.#inTurn(() => this.#check(stage)),
    });
    this.#on("another", setting.another);
    this.#on("back", setting.back);
    if (setting.ownTask) this.#keep(true);
  }

  /** @param {string} name */
  #part(name) {
    return /** @type {HTMLElement} */ (this.#root.querySelector(`.${name}`));
  }

  /**
   * @param {string} name
   * @param {(() => Promise<void>) | undefined} action
   */
  #on(name, action) {
    this.#part(name).hidden = !action;
    if (action) this.#part(name).addEventListener("click", () => this.#inTurn(action));
  }

  /** @param {() => Promise<void>} action */
  #inTurn(action) {
    this.#queue = this.#queue
      .then(() => {
        this.#part("trouble").textContent = "";
        return this.#root.isConnected ? action() : undefined;
      })
      .catch((failure) => (this.#part("trouble").textContent = words("tryAgain", { cause: failure.message })));
  }

  /** @param {boolean} [quietly] there is nothing to lose yet */
  #keep(quietly) {
    const { slot, ownTask, args } = this.#setting;
    // Finished work goes, so that the next student at this computer starts afresh.
    const draft = this.#done ? undefined : { task: ownTask ? args.task : undefined, work: args.work };
    if (slot && !keepDraft(slot, draft) && draft && !quietly) this.#part("unkept").textContent = words("unkept");
  }

  async #hint() {
    const { shell, element, args, reader } = this.#setting;
    const reply = await ask(element, "hint", { ...args, work: { ...args.work, hints: args.work.hints + 1 } }, reader);
    const pressed = shell.focused === this.#part("hint");
    this.#showHints(/** @type {Hints} */ (reply.value));
    this.#keep();
    shell.announce(reply.announcement ?? "");
    if (pressed && this.#part("hint").hidden) this.#part("exercise-tools").focus({ preventScroll: true });
    this.#part("exercise-tools").scrollIntoView({ block: "nearest" });
  }

  /** @param {Hints} hints */
  #showHints({ html, shown, next, count, told }) {
    this.#setting.args.work.hints = shown;
    this.#told = told;
    this.#part("hints").innerHTML = html;
    this.#part("hint").textContent = next;
    this.#part("hint").hidden = !next || this.#done;
    this.#part("hint-count").textContent = count;
  }

  /** @param {Stage} asked */
  async #check(asked) {
    const { shell, element, args } = this.#setting;
    if (this.#done) return;
    shell.announce(""); // so that the same mark is announced again
    const reply = await ask(element, asked, args);
    const checked = /** @type {Checked} */ (reply.value);
    const { stage, verdict, answer } = checked;
    this.#done = stage === "answer" && verdict === "right";
    this.#form?.showMark(checked, reply.html ?? "");
    shell.announce(reply.announcement ?? "");
    if (verdict !== "unready") args.work.attempts[stage]++;
    this.#keep();
    if (this.#done) this.#finish(checked);
    if (verdict === "unready") return;
    const { attempts, hints } = args.work;
    const correct = CORRECT[verdict];
    fire(element, "letx-attempt", { problem: args.task.text, stage, correct, attempts: attempts[stage], hints, done: this.#done, answer });
    // An answer that was copied from the last hint was not solved, and a lesson that fails is no fault of the student's.
    if (checked.lesson && !this.#told && (await learn(element, checked.lesson).catch(() => false))) {
      this.#part("unkept").textContent = words("learned");
    }
  }

  /** @param {Checked} checked */
  #finish({ worked = "" }) {
    this.#root.classList.add("done");
    this.#part("worked").innerHTML = worked;
    this.#part("hints").textContent = this.#part("hint-count").textContent = this.#part("unkept").textContent = "";
    this.#part("hint").hidden = true;
    this.#part("another").classList.add("primary");
    this.#form?.close();
  }
}
