import { carried } from "./carried.js";
import { Failure, PATIENCE } from "./failure.js";

/** The address of letx.js. currentScript is set only while the script first runs. */
export const home = document.currentScript instanceof HTMLScriptElement ? document.currentScript.src : "";

/**
 * After an update of the site, a cached letx.js names files that are gone, and a plain reload does not fetch it again.
 * This does, for the next load.
 */
export function renewScript() {
  if (FORM === "site" && home) fetch(home, { cache: "reload", mode: "no-cors", credentials: "include" }).then((r) => r.blob()).catch(() => {});
}

/**
 * Runs one of letx's own scripts in the page, and returns what it sends back in a "letx-exports" event.
 * @param {string} url
 * @param {object} [kit] what the script finds on its own element
 * @param {number} [patience]
 * @returns {Promise<unknown>}
 */
export async function runScript(url, kit, patience = PATIENCE) {
  const text = FORM === "file" && (await (await carried(url)).text());
  return new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement("script"), { kit });
    const timer = setTimeout(() => reject(new Failure("stalled", { url })), patience);
    script.addEventListener("letx-exports", (event) => resolve(/** @type {CustomEvent} */ (event).detail));
    // A script that works has sent its exports by the time it has loaded, and then the rejection does nothing.
    script.onload = script.onerror = (/** @type {Event | string} */ event) => {
      clearTimeout(timer);
      script.remove();
      if (event instanceof Event && event.type === "error") renewScript();
      reject(new Failure(event instanceof Event && event.type === "load" ? "damaged" : "unreachable", { url }));
    };
    if (text) script.text = text;
    else script.src = url;
    document.head.append(script);
    if (text) script.dispatchEvent(new Event("load")); // an inline script has run by now, and fires none
  });
}
