// The script of frame.html: one element, and messages in place of its attributes and events.

import { load } from "../letx.js";
import { fill } from "../text.js";
import { reportHeight } from "./resize.js";
import { apply, parse, trusted } from "./settings.js";

const element = document.createElement("letx-solver");
/** @type {string[]} */
let origins = [];

/**
 * The browser delivers it only if the parent has the origin that is named.
 * @param {{type: string, detail?: unknown, id?: unknown}} message
 */
function post(message) {
  if (parent === self) return;
  const actual = location.ancestorOrigins?.[0]; // where it is known, the console is spared a warning for each other one
  for (const origin of origins) if (!actual || actual === "null" || origin === actual) parent.postMessage(message, origin);
}

/** @param {(name: string) => unknown} valueOf */
function set(valueOf) {
  const message = apply(element, valueOf).map((name) => fill(APP.foreign, { name })).join(" ");
  /** @type {HTMLElement} */ (document.getElementById("refused")).textContent = message;
  if (message) post({ type: "letx-error", detail: { code: "setting", message } });
}

function readFragment() {
  const settings = parse(location.hash);
  origins = trusted(settings);
  set((name) => settings.get(name));
}

/** @param {{id?: unknown, text?: any}} request */
async function solve({ id, text }) {
  try {
    const letx = await load({ model: element.getAttribute("model") ?? "", profile: element.getAttribute("profile") ?? "" });
    post({ type: "letx-solved", id, detail: await letx.solve(text) });
  } catch (error) {
    const { code = "request", message } = /** @type {{code?: string, message: string}} */ (error);
    post({ type: "letx-error", id, detail: { code, message } });
  }
}

/** @param {MessageEvent} event */
function receive({ source, origin, data }) {
  if (source !== parent || parent === self || !origins.includes(origin)) return;
  if (data?.type === "letx-hello") post({ type: "letx-ready" });
  if (data?.type === "letx-set") set((name) => data.attributes?.[name]);
  if (data?.type === "letx-solve") void solve(data);
}

addEventListener("DOMContentLoaded", () => {
  for (const type of ["letx-result", "letx-attempt", "letx-read", "letx-error"]) {
    element.addEventListener(type, (event) => post({ type, detail: /** @type {CustomEvent} */ (event).detail }));
  }
  readFragment();
  document.getElementById("place")?.replaceWith(element);
  addEventListener("hashchange", readFragment);
  addEventListener("message", receive);
  if (parent !== self) reportHeight();
  post({ type: "letx-ready" });
});
