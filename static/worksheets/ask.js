// Requests to wasm/sheets, with the model and the lessons of one element.

import { isOn } from "../attributes.js";
import { courseOf } from "../parts/course.js";
import { runtime } from "../parts/kit.js";

/** @import { Operations } from "./types.js" */

/** Go has read the request and says no. The message is a clause in lower case, and a retry would change nothing. */
export class Refusal extends Error {}

/**
 * @template {keyof Operations} Op
 * @param {HTMLElement} element
 * @param {Op} op
 * @param {Operations[Op][0]} args
 * @param {Uint8Array<ArrayBuffer>} [file]
 * @returns {Promise<Operations[Op][1]>}
 */
export async function ask(element, op, args, file) {
  const { solver, setting } = await courseOf(element, isOn(element, "reader", true));
  const { error, value } = await runtime.inClassroom(() => solver.send({ op, args, ...solver.course(setting) }, file));
  if (error) throw new Refusal(error);
  return /** @type {Operations[Op][1]} */ (value);
}
