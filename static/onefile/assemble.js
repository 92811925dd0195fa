// Makes letx.html in the browser, as cmd/build/onefile.go does: its frame, with the large files put into their slots.

/**
 * @param {Pick<typeof import("../parts/load.js").kit, "Download" | "locate" | "unpack" | "Failure" | "slots">} kit
 * @returns {Promise<string>}
 */
export async function assemble({ Download, locate, unpack, Failure, slots }) {
  /** @param {Asset} asset */
  const get = async (asset) => {
    const download = new Download(locate(asset));
    /** @param {RequestCache} cache */
    const attempt = async (cache) => {
      const file = await download.fetch({ cache }, () => {});
      // A damaged copy must not go on to a whole class.
      const plain = await new Response(await unpack(file)).blob().catch(() => {
        throw new Failure("damaged", download);
      });
      return { plain, packed: plain.size === file.size ? await pack(file) : file };
    };
    return attempt("default").catch(() => attempt("reload")); // the browser's cache may be what is damaged
  };
  const [page, module, model] = await Promise.all([get(slots.page), get(slots.module), get(slots.model)]);
  let html = await page.plain.text();
  for (const [slot, { packed }] of Object.entries({ page, module, model })) {
    const text = await encode(packed);
    html = html.replace(`data-slot="${slot}"></`, () => `data-slot="${slot}">${text}</`);
  }
  return html;
}

/**
 * Some hosts unpack a .gz file on the way.
 * @param {Blob} file
 */
async function pack(file) {
  return "CompressionStream" in globalThis ? new Response(file.stream().pipeThrough(new CompressionStream("gzip"))).blob() : file;
}

/**
 * @param {Blob} file
 * @returns {Promise<string>} in base 64
 */
function encode(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^[^,]*,/, ""));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}
