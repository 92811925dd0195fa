import { locate, standalone } from "../parts/kit.js";
import { ask } from "./ask.js";
import { print } from "./print.js";
import { problemsIn, words } from "./words.js";

/** @import { Desk } from "./desk.js" */

/** Past this length, mail and chat programs begin to cut a link short. */
const LONG_LINK = 8000;

/** "Hand it out". The HTML is #ws-exports. */
export class Exports {
  #desk;

  /** @param {Desk} desk */
  constructor(desk) {
    this.#desk = desk;
    const { shell } = desk;
    shell.part("ws-exports").addEventListener("click", ({ target }) => {
      const format = target instanceof HTMLElement && target.dataset.format;
      if (format) void desk.status.run({ slot: this.#slot, doing: "exporting", work: (signal) => this.#export(format, signal) });
    });
    shell.part("ws-mode").addEventListener("change", () => {
      desk.sheet.mode = desk.field("ws-mode").value;
      desk.changed();
    });
    shell.part("ws-version").addEventListener("change", () => this.update());
    shell.part("ws-copy").addEventListener("click", () => void this.#copy());
  }

  get #slot() {
    return this.#desk.shell.part("ws-slot-exports");
  }

  get #versioned() {
    return ["A", "B"].every((name) => this.#desk.sheet.problems.some(({ version }) => version === name));
  }

  /** Follows the sheet. A link that is on show is to the sheet as it was, so it goes. */
  update() {
    const { shell, sheet } = this.#desk;
    const count = sheet.problems.filter(({ answer }) => !answer).length;
    shell.part("ws-keyless").textContent = count > 0 ? words("keyless", { problems: problemsIn(count) }) : "";
    const solved = sheet.problems.filter(({ status }) => status === "solved").length;
    shell.part("ws-unseen").textContent = solved > 0 ? words("unseen", { problems: problemsIn(solved) }) : "";
    shell.part("ws-version").parentElement?.toggleAttribute("hidden", !this.#versioned);
    shell.part("ws-shared").hidden = true;
    this.#desk.field("ws-mode").value = sheet.mode ?? "practice";
  }

  /**
   * @param {string} format
   * @param {AbortSignal} signal
   */
  async #export(format, signal) {
    const desk = this.#desk;
    const { sheet, status } = desk;
    const version = this.#versioned && ["moodle", "link", "page", "scorm"].includes(format) ? desk.field("ws-version").value : undefined;
    const page = format === "page" || format === "scorm" ? new TextEncoder().encode(await standalone()) : undefined;
    const { suffix, type, data } = await ask(desk.element, "sheet-export", { sheet, format, version, site: site() }, page);
    const file = new Blob([fromBase64(data)], { type });
    if (signal.aborted) return;
    if (format === "link") {
      desk.field("ws-link").value = (await file.text()).trim();
      desk.shell.part("ws-shared").hidden = false;
      await this.#copy();
    } else if (format === "sheet" || format === "key") {
      const html = await file.text();
      status.say(this.#slot, words("printing"));
      print(html);
    } else {
      const title = sheet.title?.replace(/[\\/:*?"<>|.\s]+/g, " ").trim().slice(0, 80) || words("untitled");
      const name = [title, version].filter(Boolean).join(" ") + suffix;
      const href = URL.createObjectURL(file);
      Object.assign(document.createElement("a"), { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
      status.say(this.#slot, words("downloaded", { name }));
    }
  }

  /** Plain HTTP has no navigator.clipboard, so the older way comes first. */
  async #copy() {
    const field = this.#desk.field("ws-link");
    const link = field.value;
    field.focus();
    field.select();
    const copied = document.execCommand("copy") || (await navigator.clipboard?.writeText(link).then(() => true, () => false));
    const caution = link.startsWith("file:") ? "localLink" : link.length > LONG_LINK ? "longLink" : "";
    this.#desk.status.say(this.#slot, `${words(copied ? "copied" : "copyIt")} ${words(caution)}`);
  }
}

/** The page that opens a link: this one if it is letx's own, and otherwise the one beside letx.js. */
function site() {
  return document.getElementById("letx-heading") ? location.href : locate({ url: "index.html" }).url;
}

/** @param {string} encoded */
function fromBase64(encoded) {
  const text = atob(encoded);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}
