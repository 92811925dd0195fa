// The settings of frame.html, which are in the fragment of its address so that they never reach a server.

/** The element's attributes that a host may set. */
const ATTRIBUTES = ["problem", "mode", "answer", "equations", "theme", "teaching", "views", "reader", "model", "profile"];

/**
 * URLSearchParams writes a space as +, but people write 2x+1=7. Only a value that could be the former is read so.
 * @param {string} fragment
 */
export function parse(fragment) {
  const pairs = fragment.replace(/^#\??/, "").split("&");
  const encoded = (/** @type {string} */ pair) => /^\w+=[\w*.~+%-]*$/.test(pair) && !pair.includes("%20");
  return new URLSearchParams(pairs.map((pair) => (encoded(pair) ? pair : pair.replace(/\+/g, "%2B"))).join("&"));
}

/** @param {string} address */
function originOf(address) {
  try {
    return new URL(address, location.href).origin;
  } catch {
    return "null";
  }
}

/**
 * The origins that may talk to the frame: its own, and those named. "null" is any sandboxed page, and so never one.
 * @param {URLSearchParams} settings
 */
export function trusted(settings) {
  const named = settings.getAll("origin").flatMap((list) => list.split(/[\s,]+/));
  return [...new Set([location.href, ...named].map(originOf))].filter((origin) => origin !== "null");
}

/**
 * Sets the attributes that are given, and removes those that are null.
 * @param {Element} element
 * @param {(name: string) => unknown} valueOf
 * @returns {string[]} the names of those that were refused
 */
export function apply(element, valueOf) {
  const refused = [];
  // The problem goes last, or it would be solved in the mode and with the key of the one before.
  for (const name of [...ATTRIBUTES].reverse()) {
    const value = valueOf(name);
    if (value === undefined) continue;
    // Anyone can write a link, and a link must not make this site fetch from another.
    const foreign = (name === "model" || name === "profile") && value && originOf(String(value)) !== location.origin;
    if (foreign) refused.push(name);
    if (value === null || foreign) element.removeAttribute(name);
    else element.setAttribute(name, String(value));
  }
  document.documentElement.dataset.theme = element.getAttribute("theme") ?? "";
  return refused;
}
