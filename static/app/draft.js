// What is typed outlives a reload, and so an update. It is kept for this tab alone: the next pupil must not find it.

const KEY = `letx-draft ${location.pathname.replace(/index\.html$/, "")}`;
const VERSION = 1;
/** The fields that their own view does not keep. */
const FIELDS = "#problem, #passage, #question, #practice-problem, [data-draft]";

/** @typedef {{version: number, fields: Record<string, string>, view?: string}} Draft */

/** @returns {Draft} */
function read() {
  try {
    const draft = JSON.parse(sessionStorage.getItem(KEY) ?? "");
    if (draft.version === VERSION) return { ...draft, fields: { ...draft.fields } };
  } catch {
    // There is none, or storage is blocked.
  }
  return { version: VERSION, fields: {} };
}

/**
 * Fills each field as it appears, and saves it as it changes.
 * @param {ShadowRoot} root
 * @returns {() => void} has the next load open the view that is open now
 */
export function keepDraft(root) {
  const { view, ...draft } = read();
  const fields = () => /** @type {NodeListOf<HTMLTextAreaElement>} */ (root.querySelectorAll(FIELDS));
  const seen = new WeakSet();
  /** @type {string | undefined} */
  let next;
  const restore = () => {
    for (const field of fields()) {
      const text = draft.fields[field.id];
      if (seen.has(field)) continue;
      seen.add(field);
      if (typeof text !== "string" || !text || field.value !== (field.defaultValue ?? field.value)) continue;
      if (field.value === text) continue;
      field.value = text;
      field.dispatchEvent(new Event("input", { bubbles: true }));
    }
  };
  const save = () => {
    for (const field of fields()) if (seen.has(field)) draft.fields[field.id] = field.value;
    try {
      sessionStorage.setItem(KEY, JSON.stringify({ ...draft, view: next }));
    } catch {
      // The text is still in the field.
    }
  };
  restore();
  new MutationObserver(restore).observe(root, { childList: true, subtree: true });
  root.addEventListener("input", save);
  addEventListener("pagehide", save);
  if (view) root.getElementById(view)?.click();
  return () => {
    next = root.querySelector('#views [aria-selected="true"]')?.id;
  };
}
