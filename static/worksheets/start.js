import { localCurrency } from "../parts/currency.js";
import { ask, Refusal } from "./ask.js";
import { shelf } from "./shelf.js";
import { problemsIn, words } from "./words.js";

/** @import { Desk } from "./desk.js" */
/** @import { Saved } from "./shelf.js" */
/** @import { Problem } from "./types.js" */

/** worksheet.MaxBytes. A larger file is not even read into memory. */
const LARGEST = 20_000_000;
/** How many problems are made between two looks at "Cancel". */
const BATCH = 5;

/** The ways to a sheet: pasting, a file, topics, or one from before. The HTML is #ws-start. */
export class Start {
  #desk;

  /** @param {Desk} desk */
  constructor(desk) {
    this.#desk = desk;
    const { shell } = desk;
    const [field, chooser] = [desk.field("ws-text"), desk.field("ws-file")];
    field.addEventListener("input", () => void shelf.leave("typed", field.value));
    field.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey) || event.isComposing) return;
      event.preventDefault();
      this.#paste();
    });
    shell.part("ws-solve").addEventListener("click", () => this.#paste());
    shell.part("ws-example").addEventListener("click", () => {
      shell.type(desk.field("ws-example").value, shell.part("ws-solve"), /** @type {HTMLTextAreaElement} */ (shell.part("ws-text")));
    });
    shell.part("ws-open").addEventListener("click", () => chooser.click());
    chooser.addEventListener("change", () => {
      this.#openFile(chooser.files?.[0]);
      chooser.value = ""; // so that the same file can be chosen again, once it is mended
    });
    // The browser would leave the page for a file that is dropped on it.
    const view = shell.part("view-worksheets");
    view.addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
    view.addEventListener("drop", (event) => {
      const file = event.dataTransfer?.files[0];
      if (!file) return;
      event.preventDefault();
      desk.close();
      this.#openFile(file);
    });
    desk.field("ws-currency").value = localCurrency();
    shell.part("ws-make").addEventListener("click", () => this.#make());
  }

  /** Brings back what was on show when the page was left. */
  async restore() {
    const [{ typed, open }, all] = await Promise.all([shelf.desk(), this.list()]);
    this.#desk.field("ws-text").value ||= typed ?? "";
    const saved = all.find(({ id }) => id === open);
    if (saved && !this.#desk.id) this.#reopen(saved, "ws-slot-paste");
  }

  async list() {
    const { shell } = this.#desk;
    const all = await shelf.list();
    shell.part("ws-saved").hidden = all.length === 0;
    shell.part("ws-saved-list").replaceChildren(...all.map((saved) => this.#item(saved)));
    return all;
  }

  /** @param {Saved} saved */
  #item(saved) {
    const { shell, status } = this.#desk;
    const title = saved.title || words("untitled");
    const open = Object.assign(document.createElement("button"), { className: "ws-quiet", textContent: title });
    const about = `${problemsIn(saved.count)}, ${new Date(saved.changed).toLocaleDateString(undefined, { dateStyle: "medium" })}`;
    const remove = Object.assign(document.createElement("button"), { textContent: words("delete") });
    remove.setAttribute("aria-label", `${words("delete")}: ${title}`);
    open.onclick = () => this.#reopen(saved, "ws-slot-saved");
    remove.onclick = async () => {
      await shelf.remove(saved.id);
      await this.list();
      status.say(shell.part("ws-slot-saved"), words("deleted", { title }), () => {
        status.clear();
        void shelf.put(saved).then(() => this.list());
      });
    };
    const item = Object.assign(document.createElement("li"), { className: "ws-line" });
    item.append(open, Object.assign(document.createElement("span"), { className: "note", textContent: about }), remove);
    return item;
  }

  #paste() {
    const { shell, status } = this.#desk;
    const { value } = this.#desk.field("ws-text");
    if (value.trim()) this.#read("", new Blob([value]), "ws-slot-paste");
    else status.fail(shell.part("ws-slot-paste"), words("pasteFirst"));
  }

  /** @param {File} [file] */
  #openFile(file) {
    if (file) this.#read(file.name, file, "ws-slot-paste");
  }

  /**
   * @param {Saved} saved
   * @param {string} slot
   */
  #reopen({ id, title, file }, slot) {
    this.#read(title || words("untitled"), new Blob([file]), slot, id);
  }

  /**
   * @param {string} name
   * @param {Blob} file
   * @param {string} slot
   * @param {string} [id] of a sheet that is on the shelf already
   */
  #read(name, file, slot, id) {
    const desk = this.#desk;
    void desk.status.run({
      slot: desk.shell.part(slot),
      doing: "reading",
      refused: (cause) => words(name ? "unreadable" : "unpasted", { name, cause }),
      async work(signal) {
        if (file.size > LARGEST) throw new Refusal(words("tooLarge"));
        const bytes = await file.arrayBuffer().catch(() => Promise.reject(new Refusal(words("gone"))));
        const sheet = await ask(desk.element, "sheet-read", { name }, new Uint8Array(bytes));
        if (!signal.aborted) desk.open(sheet, id);
      },
    });
  }

  #make() {
    const desk = this.#desk;
    const ticked = [...desk.shell.part("ws-topics").querySelectorAll("input")].filter((box) => box.checked);
    const recipe = {
      topics: ticked.map((box) => box.value),
      count: Math.min(Math.trunc(Number(desk.field("ws-count").value)), 1e9),
      versions: desk.field("ws-versions").checked,
      currency: desk.field("ws-currency").value,
      seed: Math.floor(Math.random() * 2 ** 32),
    };
    const title = ticked.length > 3 ? "" : ticked.map((box) => box.parentElement?.textContent).join(", ");
    void desk.status.run({
      slot: desk.shell.part("ws-slot-make"),
      doing: "making",
      async work(signal) {
        /** @type {Problem[]} */
        const problems = [];
        let from = 0;
        do {
          problems.push(...(await ask(desk.element, "sheet-make", { recipe, from, to: (from += BATCH) })));
          if (signal.aborted) return;
          desk.status.progress(Math.min(from, recipe.count), recipe.count);
        } while (from < recipe.count);
        desk.open({ letxSheet: 1, title, problems });
      },
    });
  }
}
