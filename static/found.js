// The numbers in the field, shown as the user types.

import { runtime } from "./engine/runtime.js";

export class Found {
  #line;
  #text = "";
  #asking = false;

  /** @param {HTMLElement} line */
  constructor(line) {
    this.#line = line;
  }

  /**
   * Only one request is out at a time, so fast typing on a slow device builds no queue.
   * @param {string} text empty to show nothing
   */
  async show(text) {
    this.#text = text;
    if (!text) this.#line.replaceChildren();
    if (!text || this.#asking) return;
    this.#asking = true;
    const reply = await runtime.use((connection) => connection.send({ op: "numbers", text })).catch(() => undefined);
    this.#asking = false;
    if (this.#text) this.#line.innerHTML = reply?.html ?? "";
    if (reply && this.#text !== text) await this.show(this.#text);
  }
}
