// The page's side of the service worker: when to have it keep what, and telling the user how that went.

import { runtime } from "../engine/runtime.js";
import { solverFor } from "../engine/solver.js";
import { fill } from "../text.js";
import { byID } from "./page.js";

/** @import { Keep, Report, Trouble } from "../service/messages.js" */

/** This script's name holds a hash, which tells one version of the app from another. */
const script = /** @type {HTMLScriptElement} */ (document.currentScript).getAttribute("src") ?? "";

/** @returns {ServiceWorkerContainer | undefined} nothing on plain HTTP, from a file, or in a sandbox */
function container() {
  try {
    return self.origin === "null" || location.protocol === "file:" ? undefined : navigator.serviceWorker;
  } catch {
    return undefined;
  }
}

/** @param {Trouble} trouble */
const cause = ({ code, file, detail = "" }) => fill(APP.causes[code] ?? BUILD.text.failures[code] ?? "", { file, detail });

export class Offline {
  #element;
  #workers = container();
  /** Nothing is fetched for later until the solver has what it needs now. */
  #ready = false;
  /** Nor are the classroom's files before the first solve. */
  #solved = false;

  /**
   * @param {Element} element
   * @param {() => void} beforeReload
   */
  constructor(element, beforeReload) {
    this.#element = element;
    byID("update-now").addEventListener("click", () => {
      beforeReload();
      location.reload();
    });
  }

  start() {
    const workers = this.#workers;
    if (!workers) return this.#say("impossible");
    workers.onmessage = ({ data }) => data?.letx && this.#hear(data);
    workers.addEventListener("controllerchange", () => {
      this.#complain("");
      this.#keep();
    });

    const solver = solverFor();
    const onceReady = () => {
      if (this.#ready || solver.state.phase !== "ready") return;
      this.#ready = true;
      void this.#register();
    };
    solver.addEventListener("change", onceReady);
    onceReady();
    const onceSolved = () => {
      if (this.#solved) return;
      this.#solved = true;
      this.#keep();
    };
    this.#element.addEventListener("letx-result", onceSolved);
    runtime.addEventListener("replace", onceSolved); // the user began in another view

    // A file that is missing may have gone with an update.
    this.#element.addEventListener("letx-error", this.#lookForUpdate);
    document.addEventListener("visibilitychange", () => document.hidden || this.#lookForUpdate());
    addEventListener("online", this.#retry);
    byID("offline-retry").addEventListener("click", () => {
      byID("save").focus(); // the button is about to go
      this.#retry();
    });
  }

  async #register() {
    try {
      await this.#workers?.register("sw.js");
      this.#keep();
    } catch (error) {
      // Private windows and some schools' policies refuse a worker outright.
      if (error instanceof DOMException && error.name === "SecurityError") this.#say("impossible");
      else if (!this.#workers?.controller) this.#complain(fill(APP.notKept, { cause: cause({ code: "unreachable", file: "sw.js" }) }));
    }
  }

  /** The registration of this folder, and not of a site that it lies in. */
  async #registration() {
    const registration = await this.#workers?.getRegistration().catch(() => undefined);
    return registration?.scope === new URL(".", location.href).href ? registration : undefined;
  }

  #lookForUpdate = () => void this.#registration().then((registration) => registration?.update()).catch(() => {});

  #retry = () => {
    this.#complain("");
    if (this.#ready) void this.#register().then(this.#lookForUpdate);
  };

  #keep() {
    /** @type {Keep} */
    const message = { script, all: this.#solved };
    if (this.#ready) void this.#registration().then((registration) => registration?.active?.postMessage(message));
  }

  /** @param {Report} report */
  #hear(report) {
    if (report.letx === "failed") {
      return this.#complain(fill(report.updating ? APP.notUpdated : APP.notKept, { cause: cause(report.trouble) }));
    }
    this.#say(report.all ? "kept" : "solverKept");
    // A page that came past the worker, by a forced reload, may be the newer of the two.
    byID("update").hidden = report.script === script || !this.#workers?.controller;
  }

  /** @param {"impossible" | "kept" | "solverKept"} state */
  #say(state) {
    byID("offline").textContent = APP[state];
  }

  /** @param {string} words */
  #complain(words) {
    byID("offline-cause").textContent = words;
    byID("offline-trouble").hidden = !words;
  }
}
