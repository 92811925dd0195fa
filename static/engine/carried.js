// Files that come as base 64 text, where fetch is not allowed: inside the one-file page, or as a script.

import { Failure } from "./failure.js";

/**
 * @param {string} text
 * @param {string} url of the file that it stands for
 */
export function decode(text, url) {
  try {
    const characters = atob(text);
    const bytes = new Uint8Array(characters.length);
    for (let i = 0; i < bytes.length; i++) bytes[i] = characters.charCodeAt(i);
    return new Blob([bytes], { type: "text/javascript" }); // only a worker looks at the type
  } catch {
    throw new Failure("damaged", { url });
  }
}

/**
 * Gives one of the files at the end of the one-file page.
 * @param {string} url
 */
export async function carried(url) {
  if (document.readyState === "loading") await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  const text = [...document.scripts].find((script) => script.dataset.file === url)?.text;
  if (!text) throw new Failure("damaged", { url });
  return decode(text, url);
}
