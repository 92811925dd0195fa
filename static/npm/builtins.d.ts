// The little of Node that node.js uses. Node's own types would change those of the browser's timers for all of static/.

declare module "node:fs/promises" {
  export function readFile(path: string | URL): Promise<Uint8Array>;
}

declare module "node:zlib" {
  export function gunzipSync(packed: Uint8Array, options: { maxOutputLength: number }): Uint8Array;
}

declare module "node:worker_threads" {
  export class Worker {
    constructor(code: string, options: { eval: true; execArgv: string[]; workerData: unknown; transferList: MessagePort[] });
    on(event: "error" | "exit", listener: () => void): this;
    unref(): void;
    terminate(): Promise<number>;
  }
}
