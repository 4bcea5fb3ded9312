// The HTTP API. A command is made once, however often it is tapped or has to be sent again.

import { plainRefusal } from "./plain_words.js";

const RETRY_DELAYS = [300, 700, 1500, 3000, 5000];
const PATIENCE = 20_000;
const PASSING_STATUSES = new Set([429, 502, 503, 504]);
// How long a command whose fate is unknown keeps its key for another try.
const DOUBT = 120_000;

/** A refusal, with the fields of its problem details. Status 0 means that no answer came. */
export class Refusal extends Error {
  constructor(problem) {
    super(problem.detail);
    Object.assign(this, problem);
  }

  get passing() {
    return this.status === 0 || PASSING_STATUSES.has(this.status);
  }
}

export const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

// Pages served over plain HTTP have no crypto.randomUUID.
export const randomHex = (bytes = 16) =>
  Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) => byte.toString(16).padStart(2, "0")).join("");

export function authorization(token) {
  if (!token) return {};
  // A header holds bytes, and a key may hold any letter.
  return { Authorization: `Bearer ${String.fromCharCode(...new TextEncoder().encode(token))}` };
}

/** Its `detail` is in people's words, and `apiDetail` is what the API said. */
export async function refusalOf(response) {
  const { status } = response;
  const problem = { detail: `The server answered ${status}.`, ...(await response.json().catch(() => null)), status };
  return new Refusal({ ...problem, detail: plainRefusal(problem), apiDetail: problem.detail });
}

async function once(path, request, read) {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), request.patience);
  try {
    const response = await fetch(path, { ...request, signal: abort.signal });
    if (!response.ok) throw await refusalOf(response);
    return await read(response);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal({
      status: 0,
      code: "unreachable",
      detail: "Cairn cannot be reached. Check the connection and try again.",
    });
  } finally {
    clearTimeout(timer);
  }
}

async function persistently(path, request, read = (response) => response.json()) {
  let { patience = PATIENCE } = request;
  for (const delay of RETRY_DELAYS) {
    try {
      return await once(path, { ...request, patience }, read);
    } catch (refusal) {
      if (!refusal.passing) throw refusal;
      request.onSetback?.();
      // Little patience gets past a dead connection quickly, but must not defeat a slow one.
      if (patience < PATIENCE) patience *= 1.5;
      await sleep(delay);
    }
  }
  return once(path, { ...request, patience }, read);
}

export const ifMatch = (version) => (version ? { "If-Match": `"${version}"` } : {});

export class Api {
  #commands = new Map();

  /** @param {string | null} token */
  constructor(token = null) {
    this.token = token;
  }

  get(path, { patience } = {}) {
    return persistently(path, { headers: authorization(this.token), patience });
  }

  /** The answer as a Blob, byte for byte. */
  file(path) {
    return persistently(path, { headers: authorization(this.token), patience: 300_000 }, (response) => response.blob());
  }

  /** The items under `field`, from every page of a list. */
  async all(path, field) {
    const items = [];
    const url = new URL(path, location.origin);
    for (;;) {
      const page = await this.get(url.pathname + url.search);
      items.push(...page[field]);
      if (page.next == null) return items;
      url.searchParams.set("after", page.next);
    }
  }

  post(path, body, options) {
    return this.send("POST", path, body, options);
  }

  /**
   * `body` is sent as JSON, or as it is if it is a Blob. The same command, asked for again before its answer is
   * known, is the same request. `moment`, such as a version, tells apart commands that only look the same.
   * `onSetback` is called each time that it has to be sent again.
   */
  send(method, path, body = {}, { moment = null, headers = {}, patience, onSetback } = {}) {
    const isFile = body instanceof Blob;
    const content = isFile ? body : JSON.stringify(body);
    const identity = JSON.stringify([
      method,
      path,
      moment,
      isFile ? [body.name, body.size, body.lastModified] : content,
    ]);
    const earlier = this.#commands.get(identity);
    if (earlier?.answer) return earlier.answer;

    const key = earlier && Date.now() < earlier.until ? earlier.key : randomHex();
    const type = isFile ? body.type : "application/json";
    const sent = { ...authorization(this.token), "Content-Type": type, "Idempotency-Key": key, ...headers };
    const answer = persistently(path, { method, body: content, headers: sent, patience, onSetback });
    this.#commands.set(identity, { answer });
    answer.then(
      () => this.#commands.delete(identity),
      (refusal) =>
        refusal.passing
          ? this.#commands.set(identity, { key, until: Date.now() + DOUBT })
          : this.#commands.delete(identity),
    );
    return answer;
  }
}

/** Reads `path` with the first of these tokens that may, or else as a spectator. Gives {api, view}. */
export async function openWith(tokens, path) {
  for (const token of new Set(tokens.filter(Boolean))) {
    const api = new Api(token);
    try {
      return { api, view: await api.get(path) };
    } catch (refusal) {
      if (![401, 403, 404].includes(refusal.status)) throw refusal;
    }
  }
  const api = new Api();
  return { api, view: await api.get(path) };
}
