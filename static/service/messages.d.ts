// The messages between the app and its service worker.

/** Asks for the solver's files to be kept, or with all the classroom's too. script names the page's version. */
export interface Keep {
  script: string;
  all: boolean;
}

export interface Trouble {
  code: "unreachable" | "http" | "cut-short" | "stale" | "full" | "blocked";
  file: string;
  detail?: string;
}

export type Report =
  | { letx: "kept"; script: string; all: boolean } // script names the version that a reload would give
  | { letx: "failed"; trouble: Trouble; updating: boolean };
