// Unfinished work. Local storage is written at once, so a reload cannot lose the last keystroke.

/** @import { Task, Work } from "./types.js" */
/** @typedef {{slot: string, task?: Task, work: Work}} Draft one with no task is of the problem that its slot names */

const NAME = "letx-practice";
const VERSION = 1;
/** The oldest drafts go, past this many. */
const MOST = 200;

/** @type {Map<string, Draft | undefined>} what could not be stored; undefined for a draft that was dropped */
const unstored = new Map();

/** @returns {Work} */
export const blankWork = () => ({ unknowns: [], equations: "", answer: "", hints: 0, attempts: { equations: 0, answer: 0 } });

/**
 * It throws if storage is blocked, or holds a newer letx's work, which must not be written over.
 * @returns {Draft[]}
 */
function stored() {
  const text = localStorage.getItem(NAME);
  let kept;
  try {
    kept = JSON.parse(text ?? "");
  } catch {
    return [];
  }
  if (kept?.version > VERSION) throw new RangeError("a newer version");
  return Array.isArray(kept?.drafts) ? kept.drafts.filter((/** @type {Draft} */ draft) => typeof draft?.slot === "string") : [];
}

const text = (/** @type {unknown} */ value) => (typeof value === "string" ? value : "");
const count = (/** @type {unknown} */ value) => Math.min(Math.max(Math.trunc(Number(value)) || 0, 0), 1e6);

/**
 * Keeps what is sound of a draft that may be damaged.
 * @param {Draft} draft
 * @returns {Draft}
 */
function mended({ slot, task, work }) {
  const unknowns = Array.isArray(work?.unknowns) ? work.unknowns : [];
  return {
    slot,
    task: task && { text: text(task.text), answer: text(task.answer), equations: text(task.equations), asked: text(task.asked), drawn: !!task.drawn },
    work: {
      unknowns: unknowns.map((unknown) => ({ name: text(unknown?.name), meaning: text(unknown?.meaning) })),
      equations: text(work?.equations),
      answer: text(work?.answer),
      hints: count(work?.hints),
      attempts: { equations: count(work?.attempts?.equations), answer: count(work?.attempts?.answer) },
    },
  };
}

/** @param {string} slot */
export function readDraft(slot) {
  try {
    const draft = unstored.has(slot) ? unstored.get(slot) : stored().find((other) => other.slot === slot);
    return draft && mended(draft);
  } catch {
    return undefined;
  }
}

/**
 * Keeps a draft, or drops the slot's, and reports whether that will outlast the page.
 * @param {string} slot
 * @param {Omit<Draft, "slot">} [draft]
 */
export function keepDraft(slot, draft) {
  const kept = draft && { slot, ...draft };
  try {
    // Read afresh each time, since another tab may have written.
    const drafts = [...stored().filter((other) => other.slot !== slot), ...(kept ? [kept] : [])];
    localStorage.setItem(NAME, JSON.stringify({ version: VERSION, drafts: drafts.slice(-MOST) }));
    unstored.delete(slot);
    return true;
  } catch {
    unstored.set(slot, kept);
    return false;
  }
}
