/** @type {HTMLIFrameElement | undefined} the last one, which some browsers need until their dialog closes */
let frame;

/**
 * Prints a document from package worksheet, with nothing of the page around it.
 * @param {string} html
 */
export function print(html) {
  frame?.remove();
  frame = Object.assign(document.createElement("iframe"), { name: "letx-print", tabIndex: -1 });
  frame.setAttribute("aria-hidden", "true");
  frame.style.cssText = "position: fixed; width: 0; height: 0; border: 0; visibility: hidden";
  document.body.append(frame);
  const inner = /** @type {typeof window} */ (frame.contentWindow);
  // The frame has the page's Content Security Policy, which may forbid a <style> but allows a constructed sheet.
  const [before = "", styles = "", after = ""] = html.split(/<\/?style>/);
  const constructs = "adoptedStyleSheets" in inner.document;
  inner.document.open();
  inner.document.write(constructs ? before + after : html);
  inner.document.close();
  if (constructs) {
    const sheet = new inner.CSSStyleSheet();
    sheet.replaceSync(styles);
    inner.document.adoptedStyleSheets = [sheet];
  }
  inner.print();
}
