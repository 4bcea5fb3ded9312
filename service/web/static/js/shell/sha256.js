// SHA-256 (FIPS 180-4) and its HMAC (RFC 2104). A page served over plain HTTP has no `crypto.subtle`.

const BLOCK = 64;

/** @type {number[]} */
const PRIMES = [];
for (let candidate = 2; PRIMES.length < 64; candidate++)
  if (PRIMES.every((prime) => candidate % prime)) PRIMES.push(candidate);

/** @param {number} root */
const fractionBits = (root) => (root % 1) * 2 ** 32;
const INITIAL = Int32Array.from(PRIMES.slice(0, 8), (prime) => fractionBits(Math.sqrt(prime)));
const ROUNDS = Int32Array.from(PRIMES, (prime) => fractionBits(Math.cbrt(prime)));
const schedule = new Int32Array(64);

/** @type {(word: number, by: number) => number} */
const rotated = (word, by) => (word >>> by) | (word << (32 - by));

/**
 * @param {Int32Array} state
 * @param {DataView} message
 * @param {number} offset
 */
function compress(state, message, offset) {
  for (let i = 0; i < 16; i++) schedule[i] = message.getInt32(offset + 4 * i);
  for (let i = 16; i < 64; i++) {
    const far = schedule[i - 15];
    const near = schedule[i - 2];
    schedule[i] =
      schedule[i - 16] +
      (rotated(far, 7) ^ rotated(far, 18) ^ (far >>> 3)) +
      schedule[i - 7] +
      (rotated(near, 17) ^ rotated(near, 19) ^ (near >>> 10));
  }
  let [a, b, c, d, e, f, g, h] = state;
  for (let i = 0; i < 64; i++) {
    const first =
      h + (rotated(e, 6) ^ rotated(e, 11) ^ rotated(e, 25)) + ((e & f) ^ (~e & g)) + ROUNDS[i] + schedule[i];
    const second = (rotated(a, 2) ^ rotated(a, 13) ^ rotated(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
    h = g;
    g = f;
    f = e;
    e = (d + first) | 0;
    d = c;
    c = b;
    b = a;
    a = (first + second) | 0;
  }
  for (const [i, word] of [a, b, c, d, e, f, g, h].entries()) state[i] += word;
}

/**
 * The hash of the parts, joined.
 * @param {Uint8Array[]} parts
 */
export function sha256(...parts) {
  const length = parts.reduce((sum, part) => sum + part.length, 0);
  const padding = new Uint8Array(BLOCK - ((length + 8) % BLOCK));
  padding[0] = 0x80;
  const message = new DataView(joined(...parts, padding, u32(Math.floor(length / 2 ** 29)), u32(length * 8)).buffer);
  const state = INITIAL.slice();
  for (let offset = 0; offset < message.byteLength; offset += BLOCK) compress(state, message, offset);
  return joined(...Array.from(state, u32));
}

/**
 * @param {Uint8Array} key
 * @param {Uint8Array[]} parts
 */
export function hmacSha256(key, ...parts) {
  const block = new Uint8Array(BLOCK);
  block.set(key.length > BLOCK ? sha256(key) : key);
  const masked = (/** @type {number} */ mask) => block.map((byte) => byte ^ mask);
  return sha256(masked(0x5c), sha256(masked(0x36), ...parts));
}

/** @param {Uint8Array[]} parts */
export function joined(...parts) {
  const whole = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let offset = 0;
  for (const part of parts) {
    whole.set(part, offset);
    offset += part.length;
  }
  return whole;
}

/**
 * Four bytes, big-endian.
 * @param {number} number
 */
export const u32 = (number) => Uint8Array.of(number >>> 24, number >>> 16, number >>> 8, number);

/** @param {string} text */
export const utf8 = (text) => new TextEncoder().encode(text);

/** @param {Uint8Array} bytes */
export const toHex = (bytes) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");

/** @param {string} hex In lower case. Anything else throws a RangeError. */
export function fromHex(hex) {
  if (typeof hex !== "string" || hex.length % 2 || /[^0-9a-f]/.test(hex)) throw new RangeError("That is not hex.");
  return Uint8Array.from(hex.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16));
}
