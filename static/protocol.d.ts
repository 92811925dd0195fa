// The messages between the page and the worker. wasm/protocol has the Go side of Request and Reply.

export type Request =
  | { op: "start" } // answered by the worker's script: the file is the WebAssembly module
  | { op: "load"; model: string } // the file is the model
  | { op: "rehearse"; model: string }
  | { op: "solve" | "show"; model: string; text: string };

export interface Reply {
  error?: string;
  result?: Result;
  html?: string;
  announcement?: string;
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
  answers: { label: string; value: string; number: number; unit: string }[];
  unknowns: { name: string; label: string; value: string; number: number }[];
  equations: string[];
}

export interface Result extends Reading {
  status: "solved" | "unsure" | "refused";
  confidence: number;
  reason?: { code: string; message: string };
  quantities: { text: string; start: number; end: number; value: string; unit?: string; used: boolean }[];
  steps: object[];
  alternatives: Reading[];
}
