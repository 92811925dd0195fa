// The two ways to take letx along: as an installed app, and as one file.

import { assemble } from "../onefile/assemble.js";
import { kit } from "../parts/load.js";
import { fill } from "../text.js";
import { byID } from "./page.js";

/** Only some browsers let a page offer it. The others have it in their menus. */
export function offerInstall() {
  const button = byID("install");
  addEventListener("beforeinstallprompt", (event) => {
    button.hidden = false;
    button.onclick = () => {
      byID("save").focus(); // an offer is good only once, so the button goes
      button.hidden = true;
      /** @type {Event & {prompt(): Promise<unknown>}} */ (event).prompt().catch(() => {});
    };
  });
  addEventListener("appinstalled", () => (button.hidden = true));
}

export function offerOneFile() {
  const status = byID("save-status");
  let busy = false;
  byID("save").addEventListener("click", async () => {
    if (busy) return;
    busy = true;
    status.textContent = APP.making;
    try {
      const href = URL.createObjectURL(new Blob([await assemble(kit)], { type: "text/html" }));
      Object.assign(document.createElement("a"), { href, download: "letx.html" }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000); // some browsers ask where to save before they read it
      status.textContent = APP.made;
    } catch (failure) {
      status.textContent = fill(APP.notMade, { cause: /** @type {Error} */ (failure).message });
    }
    busy = false;
  });
}
