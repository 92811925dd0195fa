/** A file to download: its address and, for those that letx ships, its size in bytes. */
interface Asset {
  url: string;
  size?: number;
  /** The same file gzipped, where that is worth it. */
  packed?: { url: string; size: number };
}

/** What cmd/build writes into letx.js. The addresses are relative to that script. */
declare const BUILD: {
  shell: string;
  styles: string;
  text: {
    progress: string;
    received: string;
    starting: string;
    failures: Record<string, string>;
    lessons: Record<string, string>;
  };
  worker: string;
  module: Asset;
  model: Asset;
};

/** From Go's wasm_exec.js, which cmd/build puts in front of the worker's script. */
declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}
