// The tabs of one <letx-solver>. The first view is in the shell, and each of the others is a part.

import { viewsOf } from "./attributes.js";
import { fireError } from "./events.js";
import { loadPart } from "./parts/load.js";
import { offersReader } from "./parts/reader.js";
import { givenSheet } from "./parts/sheet.js";

/** @import { Shell } from "./shell.js" */

const FIRST = "problem";

/** @type {Record<string, (element: HTMLElement) => boolean>} the views that the attribute "views" has no say in */
const conditions = { [FIRST]: () => true, passage: offersReader, player: () => false };

export class Views {
  #shell;
  #element;
  #tabs;
  #current = FIRST;
  /** @type {Map<string, {connect(): void, disconnect(): void}>} */
  #mounted = new Map();

  /**
   * @param {Shell} shell
   * @param {HTMLElement} element
   */
  constructor(shell, element) {
    this.#shell = shell;
    this.#element = element;
    this.#tabs = [...shell.part("views").querySelectorAll("button")];
    for (const tab of this.#tabs) {
      tab.addEventListener("click", () => this.#show(tab.value));
      tab.addEventListener("keydown", (event) => this.#move(tab, event));
    }
    shell.part("view-retry").addEventListener("click", () => {
      shell.part(`tab-${this.#current}`).focus(); // the button is about to go
      this.#show(this.#current);
    });
  }

  /** Follows the element's attributes, and whether it is in the page. */
  update() {
    const named = viewsOf(this.#element);
    const only = givenSheet(this.#element) && "player";
    for (const tab of this.#tabs) {
      tab.hidden = only ? tab.value !== only : !(conditions[tab.value]?.(this.#element) ?? named.includes(tab.value));
    }
    if (this.#element.isConnected) addEventListener("hashchange", this.#follow);
    else removeEventListener("hashchange", this.#follow);
    this.#shell.part("views").hidden = this.#tabs.filter((tab) => !tab.hidden).length < 2;
    if (this.#shell.part(`tab-${this.#current}`).hidden) this.#show(only || FIRST);
    for (const [name, view] of this.#mounted) {
      if (this.#element.isConnected && !this.#shell.part(`tab-${name}`).hidden) view.connect();
      else view.disconnect();
    }
  }

  /** A share link that is opened in a tab that has the app changes only the fragment. */
  #follow = () => this.update();

  /**
   * @param {HTMLButtonElement} from
   * @param {KeyboardEvent} event
   */
  #move(from, event) {
    const tabs = this.#tabs.filter((tab) => !tab.hidden);
    const at = tabs.indexOf(from);
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
    if (to === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    const tab = tabs[(to + tabs.length) % tabs.length];
    tab?.focus();
    tab?.click();
  }

  /** @param {string} name */
  #show(name) {
    this.#current = name;
    for (const tab of this.#tabs) {
      tab.setAttribute("aria-selected", String(tab.value === name));
      tab.tabIndex = tab.value === name ? 0 : -1;
      this.#shell.part(`view-${tab.value}`).hidden = tab.value !== name;
    }
    const missing = name !== FIRST && !this.#mounted.has(name);
    this.#shell.part("view-failure").hidden = true;
    this.#shell.part("view-loading").hidden = !missing;
    if (missing) void this.#mount(name);
  }

  /** @param {string} name */
  async #mount(name) {
    const shell = this.#shell;
    try {
      const part = await loadPart(name);
      if (this.#mounted.has(name)) return;
      shell.addStyles(part.styles);
      shell.part(`view-${name}`).innerHTML = part.html;
      this.#mounted.set(name, part.mount(shell, this.#element));
      this.update();
    } catch (failure) {
      shell.part("view-cause").textContent = /** @type {Error} */ (failure).message;
      shell.part("view-failure").hidden = name !== this.#current;
      fireError(this.#element, failure);
    } finally {
      if (name === this.#current) shell.part("view-loading").hidden = true;
    }
  }
}
