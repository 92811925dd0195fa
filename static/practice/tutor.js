// The page's side of wasm/tutor.

import { allowsTeaching } from "../attributes.js";
import { courseOf } from "../parts/course.js";
import { localCurrency } from "../parts/currency.js";
import { runtime, teach } from "../parts/kit.js";

/** @import { Args, Operation } from "./types.js" */

/**
 * @param {HTMLElement} element
 * @param {Operation} operation
 * @param {Args} args
 * @param {boolean} [reader] whether hints may use the reader, as a solve would
 */
export async function ask(element, operation, args, reader) {
  const { solver, setting } = await courseOf(element, reader);
  const reply = await runtime.inClassroom(() => solver.send({ op: `tutor-${operation}`, args, ...solver.course(setting) }));
  if (reply.error) throw new Error(reply.error);
  return reply;
}

/**
 * Keeps a solved problem as a lesson, where learning is on, and reports whether it is a new one.
 * @param {HTMLElement} element
 * @param {import("../protocol.js").Lesson} lesson
 */
export async function learn(element, lesson) {
  if (!allowsTeaching(element)) return false;
  const { solver, setting } = await courseOf(element);
  const { taught } = await teach(solver, lesson, setting);
  return taught.learned && !taught.repeat;
}

/**
 * Draws a problem on some topics, or one like a task.
 * @param {HTMLElement} element
 * @param {{topics: string} | {task: import("./types.js").Task}} wish
 */
export async function draw(element, wish) {
  const seed = Math.floor(Math.random() * 2 ** 32);
  const { value } = await ask(element, "draw", { task: { text: "" }, mode: "practice", seed, currency: localCurrency(), ...wish });
  return /** @type {import("./types.js").Task} */ (value);
}
