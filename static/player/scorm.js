// SCORM 1.2: a learning platform's API, in a window above this one.

/** @import { Progress } from "./progress.js" */

/**
 * @typedef {object} API each returns a string, though some platforms give a boolean
 * @property {(empty: "") => unknown} LMSInitialize
 * @property {(empty: "") => unknown} LMSFinish
 * @property {(empty: "") => unknown} LMSCommit
 * @property {(name: string) => unknown} LMSGetValue
 * @property {(name: string, value: string) => unknown} LMSSetValue
 */

/**
 * @param {Window | null} from
 * @returns {API | undefined}
 */
function above(from) {
  for (let at = from; at; at = at === at.parent ? null : at.parent) {
    try {
      const { API } = /** @type {{API?: API}} */ (at);
      if (API?.LMSInitialize) return API;
    } catch {
      // A window of another origin. One above it may be of ours again.
    }
  }
  return undefined;
}

/** @type {Course | null | undefined} a page may begin only one session */
let session;

/** The course that launched this page, or null. */
export function findCourse() {
  if (session !== undefined) return session;
  const api = above(window) ?? above(window.opener) ?? above(window.top?.opener);
  return (session = api ? new Course(api) : null);
}

/** Keeps progress in the platform, and reports the score. */
class Course {
  #api;
  #began = Date.now();

  /** @param {API} api */
  constructor(api) {
    this.#api = api;
    this.#call(() => api.LMSInitialize("")); // if it fails, so does each save, which is when the student is told
    /** A student who looks back at finished work, or only previews it, must not change its record. */
    this.review = ["review", "browse"].includes(this.#get("cmi.core.lesson_mode"));
    addEventListener("pagehide", (event) => event.persisted || this.#finish());
  }

  /** @returns {"review" | "course"} the name of a sentence */
  get where() {
    return this.review ? "review" : "course";
  }

  load() {
    return this.#get("cmi.suspend_data");
  }

  /**
   * Commits at once, since what is sent while a page closes gets lost.
   * @param {Progress} progress
   * @returns {boolean} whether the platform took it
   */
  save(progress) {
    if (this.review) return true;
    const { right, total } = progress.score;
    /** @type {Record<string, string>} */
    const values = { "cmi.suspend_data": progress.encode(), "cmi.core.exit": "suspend", "cmi.core.session_time": this.#time() };
    // With no answer yet there is no score: a 0 would stand in the gradebook as a result.
    if (total > 0 && progress.marks.some(Boolean)) {
      Object.assign(values, { "cmi.core.score.min": "0", "cmi.core.score.max": "100", "cmi.core.score.raw": String(Math.round((100 * right) / total)) });
    }
    // "passed" and "failed" are the platform's, from its mastery score. It gives one whenever a session ends, even halfway.
    const settled = ["passed", progress.complete ? "failed" : "completed"].includes(this.#get("cmi.core.lesson_status"));
    if (!settled) values["cmi.core.lesson_status"] = progress.complete ? "completed" : "incomplete";
    // The standard lets a platform do without the least and greatest score.
    const taken = Object.entries(values).map(([name, value]) => this.#set(name, value) || /\.(min|max)$/.test(name));
    return this.#call(() => this.#api.LMSCommit("")) === "true" && !taken.includes(false);
  }

  #finish() {
    if (!this.review) this.#set("cmi.core.session_time", this.#time());
    this.#call(() => this.#api.LMSFinish(""));
  }

  /** HH:MM:SS */
  #time() {
    const seconds = Math.min(Math.max(Math.round((Date.now() - this.#began) / 1000), 0), 9999 * 3600);
    return [seconds / 3600, (seconds / 60) % 60, seconds % 60].map((part) => String(Math.floor(part)).padStart(2, "0")).join(":");
  }

  /** @param {string} name */
  #get(name) {
    return this.#call(() => this.#api.LMSGetValue(name));
  }

  /**
   * @param {string} name
   * @param {string} value
   */
  #set(name, value) {
    return this.#call(() => this.#api.LMSSetValue(name, value)) === "true";
  }

  /** @param {() => unknown} call */
  #call(call) {
    try {
      return String(call() ?? "");
    } catch {
      return ""; // the platform's window has gone
    }
  }
}
