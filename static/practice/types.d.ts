// The shapes of wasm/tutor.

export interface Task {
  text: string;
  answer?: string;
  equations?: string;
  asked?: string;
  /** From the families, with its own key. */
  drawn?: boolean;
}

export type Stage = "equations" | "answer";

/** What a student has done on one task. */
export interface Work {
  unknowns: { name: string; meaning: string }[];
  equations: string;
  answer: string;
  hints: number;
  attempts: Record<Stage, number>;
}

export interface Args {
  task: Task;
  mode: string;
  free?: boolean;
  prefix?: string;
  work?: Work;
  topics?: string;
  currency?: string;
  seed?: number;
}

export type Operation = "open" | "hint" | Stage | "draw";

export interface Hints {
  html: string;
  shown: number;
  next: string;
  count: string;
  told: boolean;
}

export interface Checked {
  stage: Stage;
  verdict: "right" | "wrong" | "unsure" | "unready";
  answer: string;
  caret?: number;
  aside?: string;
  worked?: string;
  lesson?: import("../protocol.js").Lesson;
}
