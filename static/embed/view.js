import { locate } from "../parts/kit.js";
import { folderOf, snippets } from "./snippets.js";

/** @import { Shell } from "../shell.js" */

/** How long typing must pause before the preview follows, in milliseconds. */
const PAUSE = 400;
const KINDS = /** @type {const} */ (["frame", "script", "link"]);

/** The Embed view. The HTML is ui.Embed. */
export class EmbedView {
  #shell;
  #controls;
  #preview = document.createElement("letx-solver");
  #timer = 0;

  /** @param {Shell} shell */
  constructor(shell) {
    this.#shell = shell;
    const view = shell.part("view-embed");
    this.#controls = [.../** @type {NodeListOf<HTMLTextAreaElement | HTMLSelectElement>} */ (view.querySelectorAll("[data-attribute]"))];
    const home = locate({ url: "." }).url;
    if (/^https?:/.test(home)) this.#field("address").value = home;
    view.addEventListener("input", ({ target }) => {
      if (target === this.#preview) return;
      this.#write();
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#show(), PAUSE);
    });
    for (const kind of KINDS) shell.part(`embed-${kind}-copy`).addEventListener("click", () => this.#copy(kind));
    // The page must not take the preview's results for those of its own element.
    for (const type of ["letx-result", "letx-attempt", "letx-read", "letx-error"]) {
      this.#preview.addEventListener(type, (event) => event.stopPropagation());
    }
    this.#write();
    shell.part("embed-preview").append(this.#preview);
  }

  connect() {}

  disconnect() {}

  /** @param {string} name */
  #field(name) {
    return /** @type {HTMLTextAreaElement} */ (this.#shell.part(`embed-${name}`));
  }

  /** @returns {[string, string][]} those that differ from the element's defaults */
  #settings() {
    const hasProblem = this.#field("problem").value.trim() !== "";
    // A key belongs to a problem.
    const counts = (/** @type {HTMLTextAreaElement | HTMLSelectElement} */ control) =>
      control instanceof HTMLSelectElement ? control.selectedIndex > 0 : hasProblem && control.value.trim() !== "";
    return this.#controls.filter(counts).map((control) => [control.dataset.attribute ?? "", control.value.trim()]);
  }

  #write() {
    const shell = this.#shell;
    const folder = folderOf(this.#field("address").value);
    const local = folder && /^((.*\.)?localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/.test(folder.hostname);
    const warning = PART.text[!folder ? "noAddress" : local ? "local" : folder.protocol === "http:" ? "plain" : ""] ?? "";
    if (shell.part("embed-warning").textContent !== warning) shell.part("embed-warning").textContent = warning;
    shell.part("embed-key").hidden = this.#field("problem").value.trim() === "";
    shell.part("embed-secret").hidden = this.#field("mode").value === "solve";
    shell.part("embed-snippets").hidden = !folder;
    const code = folder && snippets(folder, this.#settings(), PART.text.title ?? "");
    for (const kind of KINDS) {
      this.#field(kind).value = code?.[kind] ?? "";
      shell.part(`embed-${kind}-copied`).textContent = "";
    }
  }

  #show() {
    const settings = new Map(this.#settings());
    for (const name of this.#preview.getAttributeNames()) if (!settings.has(name)) this.#preview.removeAttribute(name);
    for (const [name, value] of [...settings].reverse()) this.#preview.setAttribute(name, value);
  }

  /** @param {string} kind */
  async #copy(kind) {
    const field = this.#field(kind);
    let copied = true;
    try {
      await navigator.clipboard.writeText(field.value);
    } catch {
      // Plain HTTP has no clipboard API.
      field.focus();
      field.select();
      copied = document.execCommand("copy");
      if (copied) this.#shell.part(`embed-${kind}-copy`).focus();
    }
    this.#shell.part(`embed-${kind}-copied`).textContent = PART.text[copied ? "copied" : "notCopied"] ?? "";
  }
}
