// The Problem view of an element that has a key, or whose mode is not solve.

import { fireError } from "../events.js";
import { runtime } from "../parts/kit.js";
import { prepare } from "./course.js";
import { blankWork, readDraft } from "./drafts.js";
import { Exercise } from "./exercise.js";
import { ask } from "./tutor.js";

/** @import { Shell } from "../shell.js" */

/** @type {Record<string, string>} */
const SPELLINGS = { hints: "hint", practise: "practice" };
const TYPED = "typed";

/** @type {WeakSet<Shell>} */
const styled = new WeakSet();

/** @param {Shell} shell */
function style(shell) {
  if (!styled.has(shell)) shell.addStyles(PART.styles);
  styled.add(shell);
}

/**
 * Does for a text what the worker's "show" does in a plain element.
 * @param {Shell} shell
 * @param {HTMLElement} element
 * @param {{text: string, mode: string, keyed: boolean, byUser: boolean, reader: boolean}} wish
 * @returns {Promise<import("../protocol.js").Reply & {attach?(): void}>}
 */
export async function guide(shell, element, { text, mode, keyed, byUser, reader }) {
  mode = SPELLINGS[mode] ?? mode;
  const key = (/** @type {string} */ name) => (keyed && element.getAttribute(name)) || "";
  // A key belongs to the problem that was set, and must not be taken for the answer to whatever is typed.
  const task = { text: keyed ? (element.getAttribute("problem") ?? "") : text, answer: key("answer"), equations: key("equations") };
  const opening = mode === "practice" ? practise(shell, element, task, byUser) : show(shell, element, task, mode, reader);
  const reply = await withProgress(shell, opening);
  const attach = () => {
    style(shell); // not sooner, since the styles hide the field that shows a problem while the rest loads
    if (reply.reason) fireError(element, reply.reason);
    else reply.attach?.();
  };
  return { ...reply, attach };
}

/**
 * Shows the download of the classroom build, if the work has to wait for it.
 * @template T
 * @param {Shell} shell
 * @param {Promise<T>} work
 */
async function withProgress(shell, work) {
  const show = () => shell.showState({ phase: "loading", loaded: runtime.download.loaded, total: runtime.download.total }, false);
  runtime.addEventListener("progress", show);
  try {
    return await work;
  } finally {
    runtime.removeEventListener("progress", show);
    shell.showState({ phase: "ready" }, false);
  }
}

/**
 * @param {Shell} shell
 * @param {HTMLElement} element
 * @param {import("./types.js").Task} task
 * @param {string} mode
 * @param {boolean} reader
 */
async function show(shell, element, task, mode, reader) {
  const args = { task, mode, work: blankWork() };
  const reply = await ask(element, "open", args, reader);
  const attach = () => {
    const root = /** @type {HTMLElement} */ (shell.part("result").querySelector(".exercise"));
    if (reply.value) new Exercise(root, { shell, element, args, reader }, /** @type {import("./types.js").Hints} */ (reply.value));
  };
  return { ...reply, attach };
}

/**
 * @param {Shell} shell
 * @param {HTMLElement} element
 * @param {import("./types.js").Task} task
 * @param {boolean} byUser
 * @returns {ReturnType<typeof guide>}
 */
async function practise(shell, element, task, byUser) {
  const place = { shell, element, container: shell.part("result"), prefix: "own-", slot: TYPED };
  if (element.getAttribute("problem")?.trim() || task.answer || task.equations) {
    const slot = `after ${task.text}`;
    const drawn = readDraft(slot)?.task;
    const set = await prepare({ ...place, slot, set: task }, task);
    // The result is always that of the problem that was set, and a bad key is always reported.
    return drawn && set.value ? { ...(await prepare({ ...place, slot, set: task }, drawn)), result: set.result } : set;
  }
  const kept = byUser ? undefined : readDraft(TYPED)?.task;
  return kept || byUser || task.text.trim() ? prepare(place, task.text.trim() ? task : (kept ?? task)) : {};
}
