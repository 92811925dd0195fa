// Runs before each page's own scripts, and gives the tests their eyes.
(() => {
  const probe = {
    /** The detail of each letx-result event that reached the document. */
    results: [],
    /** The same for letx-read. */
    readings: [],
    /** Uncaught errors, and breaches of the Content Security Policy. */
    problems: [],
    workers: [],
    /** Finds an element in the shadow root of the nth solver. */
    find: (selector, n = 0) => document.querySelectorAll("letx-solver")[n]?.shadowRoot?.querySelector(selector),
    shows: (selector, n = 0) => probe.find(selector, n)?.checkVisibility() ?? false,
    async until(condition) {
      while (!condition()) await new Promise((resolve) => setTimeout(resolve, 5));
    },
    /** Makes every long timer that is running fire now, as if the wait had passed. */
    losePatience() {
      for (const [id, callback] of [...longTimers]) {
        clearTimeout(id);
        callback();
      }
    },
  };
  globalThis.probe = probe;

  document.addEventListener("letx-result", (event) => probe.results.push(event.detail));
  document.addEventListener("letx-read", (event) => probe.readings.push(event.detail));
  document.addEventListener("securitypolicyviolation", (event) => probe.problems.push(event.effectiveDirective));
  addEventListener("error", (event) => probe.problems.push(event.message));
  addEventListener("unhandledrejection", (event) => probe.problems.push(String(event.reason)));

  globalThis.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      probe.workers.push(this);
      this.addEventListener("message", () => (this.listening = true));
    }

    terminate() {
      this.ended = true;
      super.terminate();
    }
  };

  const longTimers = new Map();
  const [set, clear] = [setTimeout, clearTimeout];
  globalThis.setTimeout = (callback, delay) => {
    const id = set(callback, delay);
    if (delay >= 10_000) longTimers.set(id, callback);
    return id;
  };
  globalThis.clearTimeout = (id) => {
    longTimers.delete(id);
    clear(id);
  };
})();
