// The script of index.html and of letx.html: letx.js, and what only letx's own page may do.

import "../letx.js";
import { keepDraft } from "./draft.js";
import { offerInstall, offerOneFile } from "./offers.js";
import { Offline } from "./offline.js";

addEventListener("DOMContentLoaded", () => {
  const element = document.querySelector("letx-solver");
  if (!element?.shadowRoot) return;
  const rememberView = keepDraft(element.shadowRoot);
  if (FORM === "file") return;
  offerInstall();
  offerOneFile();
  new Offline(element, rememberView).start();
});
