// The JSON of package worksheet, and the operations of wasm/sheets.

export interface Problem {
  text: string;
  number?: string;
  version?: string;
  /** None while it waits to be solved. */
  status?: "solved" | "given" | "generated" | "unsure";
  answer?: string;
  equations?: string;
  note?: string;
  guess?: string;
  guessEquations?: string;
}

export interface Sheet {
  letxSheet: number;
  title?: string;
  mode?: string;
  problems: Problem[];
  notices?: string[];
}

export interface Recipe {
  topics: string[];
  count: number;
  versions: boolean;
  currency: string;
  seed: number;
}

export interface Revision {
  text: string;
  answer: string;
  equations: string;
}

/** The arguments and the value of each operation. */
export interface Operations {
  "sheet-read": [{ name: string }, Sheet];
  "sheet-open": [{ given: string }, Sheet];
  "sheet-make": [{ recipe: Recipe; from: number; to: number }, Problem[]];
  "sheet-solve": [{ problems: Problem[] }, Problem[]];
  "sheet-revise": [{ problem: Problem; revision?: Revision }, Problem];
  "sheet-draw": [{ problems: Problem[] }, string[]];
  "sheet-export": [{ sheet: Sheet; format: string; version?: string; site: string }, { suffix: string; type: string; data: string }];
}
