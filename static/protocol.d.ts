// The messages between the page and the worker. wasm/protocol has the Go side of Request and Reply.

export type Request =
  | { op: "start" } // answered by the worker's script: the file is the WebAssembly module
  | { op: "load"; model: string } // the file is the model
  | { op: "rehearse"; model: string }
  | { op: "numbers"; text: string }
  | ({ op: "solve" | "show"; text: string } & Course)
  | ({ op: "teach"; lesson: TypedLesson } & Course)
  | { op: "profile"; profile: string } // the file is the profile
  | { op: "restore"; model: string } // the file is cached weights
  | { op: "remember"; count: number } // the file is a JSON list of lessons
  | { op: "list"; count: number }
  | { op: "export" }
  | { op: "import" } // the file is a profile
  | ({ op: `tutor-${import("./practice/types.js").Operation}`; args: import("./practice/types.js").Args } & Course)
  | PassageRequest;

/** The operations of wasm/passage, in the reader's build. */
type PassageRequest =
  | { op: "reader-piece"; count: number } // the file is the next piece of the reader's, which has count bytes in all
  | { op: "reader-open" }
  | { op: "read"; args: { passage: string; question: string; show: boolean } }
  | { op: "read-on" };

/** What an element, or a caller of Letx.load, has chosen. */
export interface Setting {
  /** From useProfile, or "" for none. */
  profile: string;
  /** Whether the reader's encoder helps, if it is loaded. */
  reader: boolean;
  /** Whether teaching is off, whatever the user has chosen. */
  off?: boolean;
}

/** A model, and the lessons that it has had. */
export interface Course extends Setting {
  model: string;
  off: boolean;
}

export interface Reply {
  error?: string;
  result?: Result;
  html?: string;
  announcement?: string;
  feedback?: string;
  change?: Change;
  reason?: Reason;
  lessons?: Lesson[];
  file?: string;
  /** In base 64. */
  weights?: string;
  /** From an operation of a larger build. */
  value?: unknown;
}

export interface ToWorker {
  id: number;
  request: Request;
  file?: Uint8Array<ArrayBuffer>;
}

export type FromWorker =
  | { kind: "listening" }
  | { kind: "reply"; id: number; json: string }
  | { kind: "stopped" };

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

/** A lesson as a profile has it. */
export interface Lesson {
  text: string;
  answers?: number[];
  equations?: string[];
  asked?: string[];
}

/** What may be said of a text. An answer may be typed: "3/4", "$1,200", "25%". */
export interface Correction {
  answers?: number | string | (number | string)[];
  equations?: string | string[];
  asked?: string | string[];
}

export type TypedLesson = Correction & { text: string };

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
