/** @import { Progress } from "./progress.js" */

/** Keeps progress in local storage, which is written at once, so that a reload cannot lose an answer. */
export class Device {
  where = "device";
  #name;

  /** @param {string} id the sheet's fingerprint */
  constructor(id) {
    this.#name = `letx-sheet ${id}`;
  }

  load() {
    try {
      return localStorage.getItem(this.#name) ?? "";
    } catch {
      return "";
    }
  }

  /**
   * @param {Progress} progress
   * @returns {boolean} whether it was kept
   */
  save(progress) {
    try {
      localStorage.setItem(this.#name, progress.encode());
      return true;
    } catch {
      return false;
    }
  }
}
