// SHA-256 (FIPS 180-4), piece by piece. crypto.subtle is missing on plain HTTP, and wants the whole file in memory.

/** @type {number[]} */
const primes = [];
for (let n = 2; primes.length < 64; n++) if (primes.every((prime) => n % prime !== 0)) primes.push(n);
/** @param {number} root */
const firstBits = (root) => (root % 1) * 2 ** 32;
const ROUNDS = Int32Array.from(primes, (prime) => firstBits(Math.cbrt(prime)));
const START = Int32Array.from(primes.slice(0, 8), (prime) => firstBits(Math.sqrt(prime)));
const BLOCK = 64;

/** @type {(word: number, by: number) => number} */
const rotate = (word, by) => (word >>> by) | (word << (32 - by));

export class Sha256 {
  #state = START.slice();
  #schedule = new Int32Array(ROUNDS.length);
  /** The bytes after the last whole block. */
  #rest = new Uint8Array(BLOCK);
  #length = 0;

  /** @param {Uint8Array} bytes */
  add(bytes) {
    const held = this.#length % BLOCK;
    this.#length += bytes.length;
    let at = Math.min(BLOCK - held, bytes.length);
    this.#rest.set(bytes.subarray(0, at), held);
    if (held + at < BLOCK) return;
    this.#mix(new DataView(this.#rest.buffer), 0);
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    for (; at + BLOCK <= bytes.length; at += BLOCK) this.#mix(view, at);
    this.#rest.set(bytes.subarray(at));
  }

  /** Ends the message, and returns its sum in hexadecimal. */
  finish() {
    const padding = new Uint8Array(BLOCK - ((this.#length + 8) % BLOCK) + 8);
    padding[0] = 0x80;
    new DataView(padding.buffer).setBigUint64(padding.length - 8, BigInt(this.#length * 8));
    this.add(padding);
    return Array.from(this.#state, (word) => (word >>> 0).toString(16).padStart(8, "0")).join("");
  }

  /**
   * @param {DataView} view
   * @param {number} at where the block starts
   */
  #mix(view, at) {
    const [state, w] = [this.#state, this.#schedule];
    for (let i = 0; i < 16; i++) w[i] = view.getInt32(at + 4 * i);
    for (let i = 16; i < 64; i++) {
      const x = w[i - 15] ?? 0;
      const y = w[i - 2] ?? 0;
      const spread = (rotate(x, 7) ^ rotate(x, 18) ^ (x >>> 3)) + (rotate(y, 17) ^ rotate(y, 19) ^ (y >>> 10));
      w[i] = (w[i - 16] ?? 0) + (w[i - 7] ?? 0) + spread;
    }
    let { 0: a = 0, 1: b = 0, 2: c = 0, 3: d = 0, 4: e = 0, 5: f = 0, 6: g = 0, 7: h = 0 } = state;
    for (let i = 0; i < 64; i++) {
      const first = h + (rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25)) + ((e & f) ^ (~e & g)) + (ROUNDS[i] ?? 0) + (w[i] ?? 0);
      const second = (rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
      h = g;
      g = f;
      f = e;
      e = (d + first) | 0;
      d = c;
      c = b;
      b = a;
      a = (first + second) | 0;
    }
    [a, b, c, d, e, f, g, h].forEach((word, i) => (state[i] = (state[i] ?? 0) + word));
  }
}
