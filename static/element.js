import { allowsTeaching, modeOf, viewsOf } from "./attributes.js";
import { solverFor } from "./engine/solver.js";
import { fire, fireError } from "./events.js";
import { Found } from "./found.js";
import { Feedback } from "./lessons/feedback.js";
import { notebook } from "./lessons/notebook.js";
import { Panel } from "./lessons/panel.js";
import { loadPart } from "./parts/load.js";
import { offersReader, resumeReader } from "./parts/reader.js";
import { Shell } from "./shell.js";
import { Views } from "./views.js";

/** <letx-solver>: passes what the user does to the worker, and shows the HTML that comes back. */
export class SolverElement extends HTMLElement {
  static observedAttributes = ["problem", "mode", "answer", "equations", "model", "profile", "reader", "teaching", "views"];

  #shell = new Shell(this.attachShadow({ mode: "open" }));
  #solver = solverFor();
  #attached = false;
  /**
   * The solve that is owed. It outlives a failure, so that a retry goes on to do it.
   * @type {{text: string, byUser: boolean, sent?: boolean} | undefined}
   */
  #wanted;
  /** @type {string | undefined} the text of the result on show */
  #shown;
  /** Whether the user last asked for hints, and not for the whole solution. */
  #hinting = false;
  /** @type {Error | undefined} the last failure that the page was told of */
  #reported;
  /** @type {import("./lessons/panel.js").Owner} */
  #owner = { solver: () => this.#solver, setting: () => this.#setting(), solveAgain: () => this.#solveAgain() };
  #feedback = new Feedback(this.#shell, this.#owner);
  #panel = new Panel(this.#shell, this.#owner);
  #found = new Found(this.#shell.part("found"));
  #views = new Views(this.#shell, this);

  constructor() {
    super();
    const shell = this.#shell;
    shell.part("solve").addEventListener("click", () => this.#solve(true, false));
    shell.part("hints").addEventListener("click", () => this.#solve(true, true));
    shell.part("retry").addEventListener("click", () => this.#load());
    for (const id of ["examples", "pasted", "result"]) shell.part(id).addEventListener("click", this.#takeOffer);
    shell.field.addEventListener("input", () => this.#noteChange());
    shell.field.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey) || event.isComposing) return;
      event.preventDefault();
      this.#solve(true, false);
    });
  }

  connectedCallback() {
    this.#attached = true;
    this.#solver.addEventListener("change", this.#update);
    notebook.addEventListener("change", this.#panel.update);
    this.#panel.update();
    this.#views.update();
    this.#load();
  }

  disconnectedCallback() {
    this.#attached = false;
    this.#solver.removeEventListener("change", this.#update);
    notebook.removeEventListener("change", this.#panel.update);
    this.#views.update();
  }

  /**
   * @param {string} name
   * @param {string | null} before
   * @param {string | null} value
   */
  attributeChangedCallback(name, before, value) {
    if (value === before) return;
    this.#views.update();
    const guided = modeOf(this) !== "solve";
    this.#shell.part("solver").classList.toggle("guided", guided);
    this.#shell.part("solver").classList.toggle("set", Boolean(this.getAttribute("problem")?.trim()));
    this.#shell.part("hints").hidden = guided || !viewsOf(this).includes("practice");
    if (name === "views") return;
    if (name === "profile" || name === "reader" || name === "teaching") {
      this.#shell.part("solver").classList.toggle("no-teaching", !allowsTeaching(this));
      this.#solveAgain();
      return;
    }
    if (name === "model") {
      this.#solver.removeEventListener("change", this.#update);
      this.#solver = solverFor(value);
      this.#wanted &&= { ...this.#wanted, sent: false };
      if (this.#attached) this.connectedCallback();
      return;
    }
    if (name === "problem" || this.hasAttribute("problem")) this.#shell.field.value = this.getAttribute("problem") ?? "";
    this.#wanted = undefined;
    this.#shell.markPasted();
    this.#show(undefined, {});
    this.#feedback.clearOutcome();
    // With no text there may still be unfinished practice to go on with, or a key to complain of.
    if (this.#shell.field.value.trim() || modeOf(this) === "practice" || this.#keys("")) this.#solve(false, false);
  }

  /**
   * Solves an example, or one of several problems that were pasted together.
   * @param {Event} event
   */
  #takeOffer = ({ target }) => {
    if (!(target instanceof HTMLElement) || !target.dataset.example) return;
    this.#shell.keepPasted(target);
    this.#shell.type(target.dataset.example, target);
    this.#solve(true);
  };

  /** @param {boolean} byUser */
  #solve(byUser, hinting = this.#hinting) {
    this.#hinting = hinting;
    this.#shell.markPasted();
    this.#wanted = { text: this.#shell.field.value, byUser };
    this.#feedback.clearOutcome();
    this.#shell.announce(""); // so that the same result is announced again
    if (this.#attached) this.#load();
    if (byUser && this.#solver.state.phase === "loading") this.#shell.announce(this.#shell.part("queued").innerText);
  }

  /** The lessons have changed, and with them perhaps the result on show. */
  #solveAgain() {
    this.#wanted &&= { ...this.#wanted, sent: false };
    if (this.#shown !== undefined) this.#wanted ??= { text: this.#shown, byUser: false };
    if (this.#attached) this.#load();
  }

  async #setting() {
    return { profile: await this.#profile(), reader: offersReader(this), off: !allowsTeaching(this) };
  }

  /** A profile that cannot be had must not keep a student from working, so the solver goes on without it. */
  async #profile() {
    try {
      const name = await this.#solver.useProfile(this.getAttribute("profile"));
      this.#panel.showProfileFailure(undefined);
      return name;
    } catch (failure) {
      if (this.#solver.state.phase !== "ready") return "";
      this.#panel.showProfileFailure(/** @type {Error} */ (failure));
      fireError(this, failure);
      return "";
    }
  }

  #load() {
    this.#solver.load().catch(() => {}); // a failure arrives as a change of state, for every element alike
    this.#update();
  }

  #update = () => {
    const { state } = this.#solver;
    this.#shell.showState(state, this.#wanted !== undefined);
    if (state.phase === "failed" && state.failure !== this.#reported) fireError(this, (this.#reported = state.failure));
    if (state.phase !== "ready") return;
    void this.#send();
    if (offersReader(this)) resumeReader();
  };

  async #send() {
    const wanted = this.#wanted;
    if (!wanted || wanted.sent) return;
    wanted.sent = true;
    const reply = await this.#ask(wanted).catch(() => undefined);
    wanted.sent = false;
    if (!reply || wanted !== this.#wanted) return;
    this.#wanted = undefined;
    this.#show(wanted.text, reply);
    reply.attach?.();
    // A page that opens with thirty problems must not read out thirty answers, or scroll to them.
    if (wanted.byUser) {
      this.#shell.announce(reply.announcement ?? "");
      this.#shell.reveal();
    }
    if (reply.result) fire(this, "letx-result", reply.result);
  }

  /**
   * Whether there is a teacher's key, and it is for this text.
   * @param {string} text
   */
  #keys(text) {
    const [problem, answer, equations] = ["problem", "answer", "equations"].map((name) => this.getAttribute(name)?.replace(/\s/g, ""));
    return Boolean(answer || equations) && (!problem || problem === text.replace(/\s/g, ""));
  }

  /**
   * @param {{text: string, byUser: boolean}} wanted
   * @returns {Promise<import("./protocol.js").Reply & {attach?(): void}>}
   */
  async #ask({ text, byUser }) {
    const setting = await this.#setting();
    const [mode, keyed] = [modeOf(this, this.#hinting), this.#keys(text)];
    if (mode === "solve" && !keyed) return this.#solver.ask("show", text, setting);
    try {
      const { guide } = /** @type {typeof import("./practice/guide.js")} */ (/** @type {unknown} */ (await loadPart("practice")));
      return await guide(this.#shell, this, { text, mode, keyed, byUser, reader: setting.reader });
    } catch (failure) {
      this.#shell.showState({ phase: "failed", failure: /** @type {Error} */ (failure) }, false);
      fireError(this, failure);
      throw failure;
    }
  }

  /**
   * @param {string | undefined} text
   * @param {import("./protocol.js").Reply} reply
   */
  #show(text, { html = "", feedback = "" }) {
    this.#shown = text;
    this.#shell.showResult(html);
    this.#feedback.show(text ?? "", feedback);
    this.#noteChange();
  }

  /** An answer must not pass for the answer to a text that has since been edited. */
  #noteChange() {
    const text = this.#shell.field.value;
    this.#shell.part("changed").hidden = this.#shown === undefined || this.#shown === text;
    void this.#found.show(this.#solver.state.phase === "ready" && this.#shown !== text && !this.#wanted ? text : "");
  }
}
