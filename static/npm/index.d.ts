/// <reference lib="dom" />

import type { API, PassageResult, Result } from "../api.js";

export type { API, Correction, PassageResult, Picture, Reading, Reason, Result, Step, Taught } from "../api.js";

export interface Options {
  /** A file from `letx train`: its URL, or in Node its path. */
  model?: string | URL;
  /** Read-only lessons from `letx teach` or Export, likewise. */
  profile?: string | URL;
}

/** Starts the solver. If it cannot, the promise is rejected with a LetxError, and the next call tries again. */
export function load(options?: Options): Promise<API>;

/** Why letx cannot run. The message is fit to show to the user. */
export interface LetxError {
  code: string;
  message: string;
}

/** A student's try in the mode practice. */
export interface Attempt {
  problem: string;
  stage: "equations" | "answer";
  /** null where there is nothing trustworthy to mark against. */
  correct: boolean | null;
  attempts: number;
  hints: number;
  done: boolean;
  answer: string;
}

declare global {
  interface HTMLElementTagNameMap {
    "letx-solver": HTMLElement;
  }

  interface GlobalEventHandlersEventMap {
    "letx-result": CustomEvent<Result>;
    "letx-attempt": CustomEvent<Attempt>;
    "letx-read": CustomEvent<PassageResult>;
    "letx-error": CustomEvent<LetxError>;
  }
}
