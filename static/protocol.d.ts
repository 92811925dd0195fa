// The messages between the page and the worker. wasm/protocol has the Go side of Request and Reply.

import type { Change, Correction, Reason, Result } from "./api.js";

export type * from "./api.js";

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
  | ({ op: keyof import("./worksheets/types.js").Operations; args: unknown } & Course)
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
  | { kind: "compiled"; module: WebAssembly.Module }
  | { kind: "reply"; id: number; json: string }
  | { kind: "stopped" };

/** A lesson as a profile has it. */
export interface Lesson {
  text: string;
  answers?: number[];
  equations?: string[];
  asked?: string[];
}

export type TypedLesson = Correction & { text: string };
