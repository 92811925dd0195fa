// Runs Go and passes it the page's requests. It is a worker's script, or a plain one where workers are forbidden.

/** @import { FromWorker, ToWorker } from "../protocol.js" */
/** @typedef {(request: string, file?: Uint8Array) => string} Handler */

/** @param {{postMessage(message: FromWorker): void, onmessage: ((event: MessageEvent) => void) | null}} port */
function serve(port) {
  /** @type {Handler} */
  let handle;
  const stopped = () => port.postMessage({ kind: "stopped" });

  /** @param {WebAssembly.Module} module */
  function share(module) {
    try {
      port.postMessage({ kind: "compiled", module });
    } catch {
      // It would only have sped up the next start.
    }
  }

  /** @param {Uint8Array<ArrayBuffer>} bytes */
  async function start(bytes) {
    try {
      const go = new Go();
      // From bytes, not from a stream, which would need the host to send the right MIME type.
      const { instance, module } = await WebAssembly.instantiate(bytes, go.importObject);
      share(module);
      handle = await new Promise((letxConnect) => {
        Object.assign(globalThis, { letxConnect }); // called by main in wasm/main.go
        go.run(instance).then(stopped, stopped);
      });
      Reflect.deleteProperty(globalThis, "letxConnect");
      return "{}";
    } catch (error) {
      return JSON.stringify({ error: error instanceof Error ? error.name : String(error) });
    }
  }

  port.onmessage = async (/** @type {MessageEvent<ToWorker>} */ { data: { id, request, file } }) => {
    try {
      const json = request.op === "start" && file ? await start(file) : handle(JSON.stringify(request), file);
      // A call during which Go exits returns nothing.
      if (typeof json === "string") port.postMessage({ kind: "reply", id, json });
      else stopped();
    } catch (error) {
      console.error(error);
      stopped();
    }
  };
  port.postMessage({ kind: "listening" });
}

if (typeof document === "undefined") {
  serve(self);
} else {
  const { port1, port2 } = new MessageChannel();
  serve(port1);
  document.currentScript?.dispatchEvent(new CustomEvent("letx-exports", { detail: port2 }));
}
