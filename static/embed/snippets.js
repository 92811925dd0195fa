// The code that puts letx in another page. Whatever the settings hold stays text in it.

/**
 * The result is ASCII on one line, so it outlasts a host's wrong charset and an editor that turns line breaks into <br>.
 * @param {string} text
 */
function escape(text) {
  /** @type {Record<string, string>} */
  const names = { "&": "&amp;", '"': "&quot;", "<": "&lt;", ">": "&gt;" };
  return text.replace(/[&"<>]|[^ -~]/gu, (character) => names[character] ?? `&#${character.codePointAt(0)};`);
}

/**
 * Also encodes the marks that an email's reader takes for the end of a link.
 * @param {string} text
 */
function encode(text) {
  const whole = text.replace(/\p{Surrogate}/gu, "\uFFFD");
  return encodeURIComponent(whole).replace(/[!'()*]|\.$/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
}

/**
 * Reads the address of letx's folder, which people may give as that of a file in it, or with no scheme.
 * @param {string} typed
 */
export function folderOf(typed) {
  const address = typed.trim();
  try {
    const { protocol, origin, pathname } = new URL(address.includes("://") ? address : `https://${address}`);
    if (/^https?:$/.test(protocol)) return new URL(origin + pathname.replace(/\/([^/]*\.(html|js))?$|$/, "/"));
  } catch {
    // It is no address.
  }
  return undefined;
}

/**
 * @param {URL} folder
 * @param {[name: string, value: string][]} settings
 * @param {string} title names the frame to a screen reader
 */
export function snippets(folder, settings, title) {
  const fragment = settings.map(([name, value]) => `${name}=${encode(value)}`).join("&");
  const attributes = settings.map(([name, value]) => ` ${name}="${escape(value)}"`).join("");
  const link = `${folder}frame.html${fragment && "#"}${fragment}`;
  return {
    link,
    frame: `<iframe src="${escape(link)}" title="${escape(title)}" width="100%" height="640" frameborder="0"></iframe>`,
    script: `<script src="${escape(`${folder}letx.js`)}"></script>\n<letx-solver${attributes}></letx-solver>`,
  };
}
