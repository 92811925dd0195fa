// The service worker. It installs only with all of its version's files, and then takes over at once. That mixes no
// versions: the page is the only file whose name stays, and all that it leads to is named by content.

import { NotKept, address, anyVersion, clear, find, has, home, put, stock, take, tidy } from "./shelf.js";

/** @import { Keep, Report } from "./messages.js" */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const page = /** @type {SiteFile} */ (SITE.files[SITE.files.length - 1]);

/** @param {string} url */
const isApp = (url) => [home, address(page)].includes(url.replace(/[?#].*/, ""));

/**
 * Other pages of the site may have workers of their own, whose messages these must not pass for.
 * @param {Report} report
 */
async function tell(report) {
  for (const client of await worker.clients.matchAll({ includeUncontrolled: true })) {
    if (isApp(client.url)) client.postMessage(report);
  }
}

/**
 * @param {SiteFile[]} files
 * @param {boolean} updating
 */
async function keep(files, updating) {
  try {
    for (const file of files) if (!(await has(file))) await stock(file);
  } catch (error) {
    if (error instanceof NotKept) await tell({ letx: "failed", trouble: error.trouble, updating });
    throw error;
  }
}

/** An update brings all that worked offline before it. */
async function install() {
  const hadBefore = await anyVersion();
  await keep(SITE.files.filter((file) => !file.later || hadBefore(file)), worker.registration.active !== null);
  await worker.skipWaiting();
}

/** @param {Keep} request */
async function answer({ script, all }) {
  await keep(SITE.files.filter((file) => all || !file.later), false);
  const alone = script === SITE.script && (await worker.clients.matchAll()).length === 1;
  await tidy(() => alone && !worker.registration.installing && !worker.registration.waiting);
  await tell({ letx: "kept", script: SITE.script, all: (await Promise.all(SITE.files.map(has))).every(Boolean) });
}

/** Picks up a page that its host has edited, and makes way if another site has taken letx's place. */
async function refresh() {
  let response = await fetch(address(page), { cache: "no-cache" });
  if (response.status === 404) response = await fetch(home, { cache: "no-cache" }); // its front page may have another name
  if (!response.ok || (await response.clone().text()).includes("<letx-solver")) return put(page, response);
  if ((await fetch(location.href, { cache: "no-store" })).status !== 404) return;
  await worker.registration.unregister();
  await clear();
}

/**
 * @param {FetchEvent} event
 * @param {SiteFile} file
 */
async function serve(event, file) {
  const kept = await take(file).catch(() => undefined);
  if (kept && file === page) event.waitUntil(refresh().catch(() => {}));
  if (kept) return kept;
  const response = await fetch(event.request);
  event.waitUntil(put(file, response.clone()).catch(() => {})); // the page checks what it gets, and keep reports
  return response;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => event.waitUntil(answer(event.data).catch(() => {})));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  // The reader's files come with no-store: they have a store of their own.
  if (request.method !== "GET" || !request.url.startsWith(home) || request.cache === "no-store") return;
  const file = request.mode === "navigate" && isApp(request.url) ? page : SITE.files.find((f) => address(f) === request.url);
  if (file) event.respondWith(serve(event, file));
  else if (/^[\w-]+-[0-9a-f]{8}\.[\w.]+$/.test(request.url.slice(home.length))) {
    event.respondWith(find(request.url).then((older) => older ?? fetch(request)));
  }
});
