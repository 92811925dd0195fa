// How far a student is with a sheet, as one short string.

export const [NEW, TRIED, RIGHT, DONE] = [0, 1, 2, 3];

const VERSION = "1";
const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/**
 * FNV-1a. It tells one sheet from another, so that a changed sheet starts afresh.
 * @param {string} text
 */
export function fingerprint(text) {
  let hash = 2166136261;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 16777619);
  return (hash >>> 0).toString(36);
}

export class Progress {
  /** The problem on show. */
  at = 0;

  /**
   * @param {string} id the sheet's fingerprint
   * @param {boolean[]} scored for each problem, whether it counts
   */
  constructor(id, scored) {
    this.id = id;
    this.scored = scored;
    this.marks = scored.map(() => NEW);
  }

  /** VERSION.ID.AT.MARKS, with three marks to a character: 10,000 problems fit in the 4,096 that SCORM 1.2 allows. */
  encode() {
    const mark = (/** @type {number} */ i) => this.marks[i] ?? NEW;
    let marks = "";
    for (let i = 0; i < this.marks.length; i += 3) marks += DIGITS[mark(i) | (mark(i + 1) << 2) | (mark(i + 2) << 4)];
    return [VERSION, this.id, this.at, marks].join(".");
  }

  /**
   * Takes in what was saved, if it is of this sheet. Marks only ever rise, so two tabs add up.
   * @param {string} saved
   * @returns {number | undefined} the problem that was on show
   */
  merge(saved) {
    const [version, id, at, marks = ""] = saved.split(".");
    if (version !== VERSION || id !== this.id) return undefined;
    this.marks.forEach((_, i) => this.raise(i, (Math.max(DIGITS.indexOf(marks[Math.floor(i / 3)] ?? "A"), 0) >> (2 * (i % 3))) & 3));
    return Math.min(Math.max(Math.trunc(Number(at)) || 0, 0), this.marks.length - 1);
  }

  /**
   * @param {number} i
   * @param {number} mark
   */
  raise(i, mark) {
    if (this.marks[i] !== RIGHT) this.marks[i] = mark === RIGHT ? RIGHT : Math.max(this.marks[i] ?? NEW, mark);
  }

  /** Of the problems that count. */
  get score() {
    return { right: this.marks.filter((mark, i) => mark === RIGHT && this.scored[i]).length, total: this.scored.filter(Boolean).length };
  }

  /** Whether each problem has had an answer, right or not. */
  get complete() {
    return !this.marks.includes(NEW);
  }

  /** @param {number} i */
  isOpen(i) {
    return (this.marks[i] ?? NEW) < RIGHT;
  }
}
