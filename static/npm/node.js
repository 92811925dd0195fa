// What Node gets for "letx": the API of Letx.load, with no element and no storage.

import { Failure } from "../engine/failure.js";
import { read, shipped, start } from "./thread.js";

/** @import { API, Course, Lesson, Request } from "../protocol.js" */
/** @import { Connection } from "../engine/connection.js" */

/** @type {Promise<{connection: Connection, files: Set<string>, lessons: number}> | undefined} and what it has been sent */
let thread;
/** @type {Lesson[]} they last as long as the process, and apply to all that load gives */
const lessons = [];
/** @type {Promise<unknown>} */
let last = Promise.resolve();

/**
 * Does a job with a thread that has the course's files and all lessons. Jobs take turns, as each may build on a lesson.
 * @template T
 * @param {Course} course
 * @param {(connection: Connection) => Promise<T>} job
 */
function withThread({ model, profile }, job) {
  const done = last.then(async () => {
    const forget = () => void (thread = undefined);
    thread ??= start(forget).then((connection) => ({ connection, files: new Set(), lessons: 0 }));
    thread.catch(forget);
    const state = await thread;
    /** @type {(code: "model" | "profile", url: string, request: Request) => Promise<void>} */
    const furnish = async (code, url, request) => {
      if (!url || state.files.has(code + url)) return;
      const { error } = await state.connection.send(request, await read(url));
      if (error) throw new Failure(code, { url, detail: error });
      state.files.add(code + url);
    };
    await furnish("model", model, { op: "load", model });
    await furnish("profile", profile, { op: "profile", profile });
    if (state.lessons < lessons.length) {
      await state.connection.send({ op: "remember", count: state.lessons }, new TextEncoder().encode(JSON.stringify(lessons.slice(state.lessons))));
      state.lessons = lessons.length;
    }
    return job(state.connection);
  });
  last = done.catch(() => {});
  return done;
}

const noReader = () => Promise.reject(new Failure("no-reader"));

/**
 * @param {import("./index.js").Options} [options]
 * @returns {Promise<API>}
 */
export async function load({ model, profile } = {}) {
  const course = { model: String(model || shipped(BUILD.model.url)), profile: String(profile ?? ""), off: false, reader: false };
  await withThread(course, async () => {});
  return {
    async solve(text) {
      if (typeof text !== "string") throw new TypeError("letx.solve takes the problem as a string");
      const { result } = await withThread(course, (connection) => connection.send({ op: "solve", text, ...course }));
      if (!result) throw new Failure("stopped");
      return result;
    },
    async teach(text, correction) {
      if (typeof text !== "string") throw new TypeError("letx.teach takes the problem as a string");
      const { answers, equations, asked } = correction ?? {};
      return withThread(course, async (connection) => {
        const reply = await connection.send({ op: "teach", lesson: { text, answers, equations, asked }, ...course });
        if (reply.reason) return { learned: false, reason: reply.reason };
        if (!reply.change) throw new Failure("stopped");
        if (!reply.change.repeat) lessons.push(...(reply.lessons ?? []));
        return { learned: true, saved: false, ...reply.change };
      });
    },
    read: noReader,
    reader: { status: async () => ({ state: "unavailable", download: 0, kept: false }), load: noReader, remove: noReader },
  };
}
