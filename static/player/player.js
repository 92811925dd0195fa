import { fireError } from "../events.js";
import { runtime } from "../parts/kit.js";
import { givenSheet } from "../parts/sheet.js";
import { megabytes } from "../text.js";
import { ask, Refusal } from "../worksheets/ask.js";
import { words } from "../worksheets/words.js";
import { Sitting } from "./sitting.js";
import { findCourse } from "./scorm.js";

/** @import { Shell } from "../shell.js" */

/** Opens the worksheet that the page was given. The HTML is ui.PlayerText.Part. */
export class Player {
  #shell;
  #element;
  #given = "";
  /** @type {Sitting | undefined} */
  #sitting;
  #restoreHeading = () => {};

  /**
   * @param {Shell} shell
   * @param {HTMLElement} element
   */
  constructor(shell, element) {
    this.#shell = shell;
    this.#element = element;
    shell.part("player-retry").addEventListener("click", () => void this.#open());
    // A platform gives up on a package that is slow to call it, so this does not wait for the module.
    if (!location.hash.startsWith("#sheet=")) findCourse();
  }

  connect() {
    if (this.#given === givenSheet(this.#element)) return;
    this.#given = givenSheet(this.#element);
    void this.#open();
  }

  disconnect() {
    this.#given = "";
    this.#close();
  }

  #close() {
    this.#sitting?.end();
    this.#sitting = undefined;
    this.#restoreHeading();
  }

  async #open() {
    const [shell, given] = [this.#shell, this.#given];
    this.#close();
    this.#show("player-opening");
    runtime.addEventListener("progress", this.#showDownload);
    try {
      const sheet = await ask(this.#element, "sheet-open", { given });
      if (given !== this.#given) return;
      this.#close();
      this.#setHeading(sheet.title ?? "", words(sheet.mode ?? ""));
      this.#show("player");
      this.#sitting = new Sitting(shell, this.#element, sheet, given.startsWith("#") ? null : findCourse());
    } catch (failure) {
      if (given !== this.#given) return;
      const { message } = /** @type {Error} */ (failure);
      const refused = failure instanceof Refusal;
      shell.part("player-cause").textContent = refused ? words("unopened", { cause: message }) : message;
      shell.part("player-retry").parentElement?.toggleAttribute("hidden", refused);
      this.#show("player-failure");
      fireError(this.#element, refused ? { code: "bad-sheet", message: shell.part("player-cause").textContent } : failure);
    } finally {
      runtime.removeEventListener("progress", this.#showDownload);
    }
  }

  #showDownload = () => {
    const { loaded, total } = runtime.download;
    if (!total) return;
    this.#shell.part("player-amount").textContent = words("loading", { done: megabytes(loaded), total: megabytes(total) });
    this.#shell.part("player-loaded").setAttribute("value", String(loaded / total));
  };

  /** @param {string} part */
  #show(part) {
    for (const id of ["player-opening", "player-failure", "player"]) this.#shell.part(id).hidden = id !== part;
  }

  /**
   * letx's own page takes the worksheet's title.
   * @param {string} title
   * @param {string} lead
   */
  #setHeading(title, lead) {
    const heading = document.getElementById("letx-heading");
    if (!heading) return;
    const parts = [document.querySelector("title"), heading, heading.nextElementSibling];
    const before = parts.map((part) => part?.textContent ?? "");
    const write = (/** @type {string[]} */ texts) => parts.forEach((part, i) => part?.replaceChildren(texts[i] ?? ""));
    write([title, title, lead]);
    // "Save letx as one file" would pass for a way to save the worksheet.
    const saving = document.getElementById("save")?.parentElement;
    saving?.toggleAttribute("hidden", true);
    this.#restoreHeading = () => {
      write(before);
      saving?.toggleAttribute("hidden", false);
    };
  }
}
