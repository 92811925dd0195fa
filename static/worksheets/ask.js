// Requests to wasm/sheets, with the model and the lessons of one element.

import { allowsTeaching, isOn } from "../attributes.js";
import { runtime, solverFor } from "../parts/kit.js";

/** @import { Operations } from "./types.js" */

/** Go has read the request and says no. The message is a clause in lower case, and a retry would change nothing. */
export class Refusal extends Error {}

/** @param {HTMLElement} element */
export async function courseOf(element) {
  const solver = solverFor(element.getAttribute("model"));
  await solver.load();
  const profile = await solver.useProfile(element.getAttribute("profile")).catch(() => ""); // the Problem view says why
  return { solver, setting: { profile, reader: isOn(element, "reader", true), off: !allowsTeaching(element) } };
}

/**
 * @template {keyof Operations} Op
 * @param {HTMLElement} element
 * @param {Op} op
 * @param {Operations[Op][0]} args
 * @param {Uint8Array<ArrayBuffer>} [file]
 * @returns {Promise<Operations[Op][1]>}
 */
export async function ask(element, op, args, file) {
  const { solver, setting } = await courseOf(element);
  const { error, value } = await runtime.inClassroom(() => solver.send({ op, args, ...solver.course(setting) }, file));
  if (error) throw new Refusal(error);
  return /** @type {Operations[Op][1]} */ (value);
}
