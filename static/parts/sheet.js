// The little that letx.js knows of a student's worksheet. The rest is in the part "player".

import { viewsOf } from "../attributes.js";

/**
 * The worksheet that the page was given, in itself or in its address, or "". It is for an element that has the view
 * Worksheets, as the app's has, and takes the place of all its views.
 * @param {HTMLElement} element
 */
export function givenSheet(element) {
  if (!viewsOf(element).includes("worksheets")) return "";
  return document.getElementById("letx-sheet")?.textContent || (location.hash.startsWith("#sheet=") ? location.hash : "");
}
