/** A file to download: its address and, for those that letx ships, its size in bytes. */
interface Asset {
  url: string;
  size?: number;
  /** In hexadecimal, of the file unpacked. */
  sha256?: string;
  /** The same file gzipped, where that is worth it. */
  packed?: { url: string; size: number };
  /** Whether the gzipped file also comes as a script, with ".js" added to its address. */
  script?: boolean;
}

/** Where the files are: beside the script, inside the one-file page, or wherever a bundler has put them. */
declare const FORM: "site" | "file" | "module";

/** In the npm package, the address of each file by its name. */
declare const LETX_FILES: Record<string, string>;

/** The sentences of the app and the frame: ui.AppLiveText. */
declare const APP: Record<
  "kept" | "solverKept" | "impossible" | "notKept" | "notUpdated" | "making" | "made" | "notMade" | "foreign",
  string
> & { causes: Record<string, string> };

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
  /** The WebAssembly module of each build. */
  modules: { solver: Asset; classroom: Asset } & Record<string, Asset>;
  model: Asset;
  /** letx.html without its large files. */
  oneFile: Asset;
  /** The script of each part. */
  parts: Record<string, string>;
};

/** What cmd/build writes into the script of a part. */
declare const PART: {
  html: string;
  styles: string;
  text: Record<string, string>;
  /** The reader's weights, in a part that needs them. */
  reader: Asset;
};

/** From Go's wasm_exec.js, which cmd/build puts in front of the worker's script. */
declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}
