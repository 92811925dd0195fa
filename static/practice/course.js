import { blankWork, keepDraft, readDraft } from "./drafts.js";
import { Exercise } from "./exercise.js";
import { ask, draw } from "./tutor.js";

/** @import { Shell } from "../shell.js" */
/** @import { Hints, Task } from "./types.js" */

/**
 * @typedef {object} Place where a student practises
 * @property {Shell} shell
 * @property {HTMLElement} element
 * @property {HTMLElement} container
 * @property {string} slot for the problems that the student draws or types here
 * @property {string} prefix of the ids
 * @property {() => boolean} [free] whether the hints may go on to the answer
 * @property {Task} [set] the problem that the page set, to which the student can go back
 */

/**
 * Gets a problem ready to practise, with any work that was kept. Once its HTML is in the container, call attach.
 * @param {Place} place
 * @param {Task} task
 */
export async function prepare(place, task) {
  const { shell, element, container, prefix, free, set } = place;
  // The slot of a problem that was set has its text alone, so that the key is not left on the device.
  const slot = task === set ? `set ${task.text}` : place.slot;
  const draft = readDraft(slot);
  const work = draft && (task === set || draft.task?.text === task.text) ? draft.work : blankWork();
  const args = { task, mode: "practice", free: free?.(), prefix, work };
  const reply = await ask(element, "open", args);
  const another = async () => go(place, await draw(element, { task: set ?? task }));
  const back = async () => {
    keepDraft(place.slot);
    if (set) await go(place, set);
  };
  const attach = () => {
    const root = container.querySelector(".exercise");
    const setting = { shell, element, args, slot, ownTask: task !== set, another, back: set && task !== set ? back : undefined };
    if (reply.value && root instanceof HTMLElement) new Exercise(root, setting, /** @type {Hints} */ (reply.value));
  };
  return { ...reply, attach };
}

/**
 * Moves on to a problem at the student's wish.
 * @param {Place} place
 * @param {Task} task
 */
export async function go(place, task) {
  const { container, shell } = place;
  const before = container.firstElementChild;
  const { html = "", announcement = "", attach } = await prepare(place, task);
  if (container.firstElementChild !== before) return; // the page has set another problem meanwhile
  container.innerHTML = html;
  attach();
  shell.announce(announcement);
  /** @type {HTMLElement | null} */ (container.querySelector(".task"))?.focus();
}
