// The files that are kept on the device. All versions share one cache, in which a key names one content for good.
// So an update fetches only what changed, and a tab that was left open still finds its own version's files.

/** @import { Trouble } from "./messages.js" */

export const home = new URL(".", location.href).href;
const CACHE = `letx ${home}`;
/** A browser ends a worker's task after five minutes, with no word to the user. In milliseconds. */
const PATIENCE = 270_000;

export class NotKept extends Error {
  /** @param {Trouble} trouble */
  constructor(trouble) {
    super(`${trouble.file}: ${trouble.code}`);
    this.trouble = trouble;
  }
}

/**
 * The address that the page asks for: see engine/download.js.
 * @param {SiteFile} file
 */
export const address = ({ name, packed }) => home + (packed && "DecompressionStream" in globalThis ? packed : name);

/** @param {SiteFile} file */
const key = (file) => address(file) + (file.mentions ? `?${file.mentions.join()}` : "");

/**
 * @param {SiteFile} file
 * @param {ArrayBuffer} body
 */
async function genuine({ sums, mentions }, body) {
  if (mentions) {
    const text = new TextDecoder().decode(body);
    return mentions.every((name) => text.includes(name));
  }
  const sum = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
  return sums?.includes([...sum].map((byte) => byte.toString(16).padStart(2, "0")).join("")) ?? false;
}

/**
 * Whatever is kept under an address, of any version.
 * @param {string} url
 */
export const find = (url) => caches.match(url, { cacheName: CACHE }).catch(() => undefined);

/** @param {SiteFile} file */
export const has = async (file) => (await find(key(file))) !== undefined;

/**
 * Gives a file of this version, unless it is not there or has been damaged since.
 * @param {SiteFile} file
 */
export async function take(file) {
  const kept = await find(key(file));
  if (!kept) return undefined;
  const body = await kept.arrayBuffer().catch(() => undefined);
  if (body && (await genuine(file, body))) return new Response(body, { headers: kept.headers });
  await (await caches.open(CACHE)).delete(key(file));
  return undefined;
}

/**
 * Keeps a response once all of it has come and it is the right file.
 * @param {SiteFile} file
 * @param {Response} response
 */
export async function put(file, response) {
  /** @type {(code: Trouble["code"], detail?: string) => never} */
  const fail = (code, detail) => {
    throw new NotKept({ code, file: file.name, detail });
  };
  if (!response.ok) fail("http", String(response.status));
  const body = await response.arrayBuffer().catch(() => fail("cut-short"));
  if (!(await genuine(file, body))) fail("stale");
  const headers = new Headers(response.headers);
  for (const name of ["Vary", "Content-Encoding", "Content-Length"]) headers.delete(name);
  try {
    // A new response, since one that was redirected may not answer a navigation.
    await (await caches.open(CACHE)).put(key(file), new Response(body, { headers }));
  } catch (error) {
    fail(error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "blocked");
  }
}

/**
 * Downloads a file and keeps it.
 * @param {SiteFile} file
 */
export async function stock(file) {
  /** @param {RequestCache} cache */
  const attempt = async (cache) => {
    const stall = new AbortController();
    const timer = setTimeout(() => stall.abort(), PATIENCE);
    try {
      const response = await fetch(address(file), { cache, signal: stall.signal }).catch(() => {
        throw new NotKept({ code: "unreachable", file: file.name });
      });
      await put(file, response);
    } finally {
      clearTimeout(timer);
    }
  };
  try {
    // The page has just downloaded most of them, so the browser's cache has them.
    await attempt(file.mentions ? "no-cache" : "force-cache");
  } catch (error) {
    const code = error instanceof NotKept && error.trouble.code;
    if (code !== "stale" && code !== "http") throw error;
    await attempt("reload");
  }
}

const keys = async () => (await (await caches.open(CACHE)).keys()).map(({ url }) => url);

/** @param {string} url */
const unhashed = (url) => url.slice(home.length).replace(/-[0-9a-f]{8}\./, ".");

/** Returns a test of whether any version of a file is kept. */
export async function anyVersion() {
  const kept = new Set((await keys().catch(() => [])).map(unhashed));
  return (/** @type {SiteFile} */ file) => kept.has(unhashed(address(file)));
}

/**
 * Drops the files of other versions.
 * @param {() => boolean} safe is asked after the list is made, so that nothing that comes later is on it
 */
export async function tidy(safe) {
  const wanted = new Set(SITE.files.map(key));
  const others = (await keys()).filter((url) => !wanted.has(url));
  const cache = await caches.open(CACHE);
  if (safe()) await Promise.all(others.map((url) => cache.delete(url)));
}

export const clear = () => caches.delete(CACHE);
