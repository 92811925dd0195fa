// The results and the API that users see. The npm package ships this file, so it imports nothing.

export interface Reading {
  answers: {
    label: string;
    value: string;
    number: number;
    unit: string;
    rounding?: { mode: "up" | "down" | "nearest"; places: number };
  }[];
  unknowns: { name: string; label: string; value: string; number: number; unit?: string }[];
  equations: string[];
  sentence?: string;
}

/** docs/steps.md lists the kinds. */
export interface Step {
  stage: "know" | "let" | "equations" | "solve" | "answer" | "check";
  kind: string;
  text: string;
  before?: string[];
  after?: string[];
  either?: boolean;
  number?: number;
}

/** Two lines a·x + b·y = c that meet at a point, or bars that add up to a total. */
export interface Picture {
  lines?: { a: number; b: number; c: number }[];
  axes?: string[];
  point?: { text: string; number: number }[];
  bars?: { text: string; number: number; label?: string; boxes?: number }[];
  total?: { text: string; number: number };
}

export interface Result extends Reading {
  status: "solved" | "unsure" | "refused";
  confidence: number;
  reason?: Reason;
  quantities: { text: string; start: number; end: number; value: string; unit?: string; used: boolean }[];
  steps: Step[];
  picture?: Picture;
  problems?: string[];
  parts?: (Result & { name: string })[];
  alternatives: Reading[];
}

export interface Reason {
  code: string;
  message: string;
}

/** What may be said of a text. An answer may be typed: "3/4", "$1,200", "25%". */
export interface Correction {
  answers?: number | string | (number | string)[];
  equations?: string | string[];
  asked?: string | string[];
}

export interface Change {
  before: Result;
  after: Result;
  updates: number;
  newTemplate: boolean;
  widened: boolean;
  fixed?: string[];
  repeat: boolean;
}

/** What letx.teach gives. A lesson that is learned but not saved has a warning, fit to show to the user. */
export type Taught = ({ learned: true; saved: boolean; warning?: string } & Change) | { learned: false; reason: Reason };

/** What the reader makes of a passage and a question. */
export interface PassageResult {
  status: "solved" | "unsure" | "refused";
  answer: string;
  number: number | null;
  /** number exactly, as in 200/3. */
  value?: string;
  unit?: string;
  operation: "span" | "+" | "-" | "*" | "/" | "";
  /** The answer or the two operands, in order. */
  spans: { text: string; start: number; end: number; in?: "question"; value?: string }[];
  confidence: number;
  reason?: Reason;
  calculation?: string;
}

/** How a caller follows, and cancels, the reader's work. */
export interface Watch {
  signal?: AbortSignal;
  /** A download counts bytes, and a reading counts windows. */
  onProgress?(progress: { stage: "download" | "read"; done: number; total: number }): void;
}

export interface ReaderStatus {
  state: "unavailable" | "idle" | "loading" | "ready";
  /** The bytes that starting it would fetch. */
  download: number;
  /** Whether it is stored on this device. */
  kept: boolean;
}

/** What Letx.load gives. */
export interface API {
  solve(text: string): Promise<Result>;
  teach(text: string, correction: Correction): Promise<Taught>;
  read(passage: string, question: string, watch?: Watch): Promise<PassageResult>;
  reader: { status(): Promise<ReaderStatus>; load(watch?: Watch): Promise<void>; remove(): Promise<void> };
}
