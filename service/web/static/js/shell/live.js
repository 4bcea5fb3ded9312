// A stream's live feed. It uses fetch, because EventSource cannot put a token in a header.

import { authorization, Refusal, refusalOf, sleep } from "./api.js";

// The server speaks about every 15 seconds.
const SILENCE = 40_000;
const LONGEST_PAUSE = 5000;
const DROPPED = "Connection lost. Reconnecting…";

const troubles = new Map();

/** Shows a line at the top of the page until the same `source` withdraws it with null. */
export function showTrouble(source, words) {
  if (words) troubles.set(source, words);
  else troubles.delete(source);
  const banner = document.getElementById("connection");
  const [shown = ""] = troubles.values();
  if (banner.textContent !== shown) banner.textContent = shown;
}

/**
 * Calls `onEntries(entries)` with every entry after version `after`, once and in order, across any break.
 * `path` is a match's or a tournament's. A lasting refusal ends it and goes to `onRefusal`. Gives a function that stops it.
 */
export function follow(api, path, { after = 0, onEntries, onRefusal }) {
  const source = Symbol(path);
  const stopped = new AbortController();
  let attempt;
  let wake = () => {};
  let pause = 0;

  const restart = () => {
    attempt.abort();
    wake();
  };
  addEventListener("online", restart, { signal: stopped.signal });
  addEventListener("offline", restart, { signal: stopped.signal });
  document.addEventListener("visibilitychange", restart, { signal: stopped.signal });

  async function listen() {
    const headers = { ...authorization(api.token), "Last-Event-ID": after };
    let watchdog = setTimeout(restart, SILENCE);
    try {
      const response = await fetch(`${path}/live`, { headers, signal: attempt.signal, cache: "no-store" });
      if (!response.ok) throw await refusalOf(response);
      showTrouble(source, null);
      pause = 0;
      for await (const entries of batches(response)) {
        clearTimeout(watchdog);
        watchdog = setTimeout(restart, SILENCE);
        if (!entries.length) continue;
        after = entries.at(-1).version;
        // Outside this loop, so that a fault in the page is not taken for one in the network.
        queueMicrotask(() => stopped.signal.aborted || onEntries(entries));
      }
    } finally {
      clearTimeout(watchdog);
    }
  }

  async function run() {
    while (!stopped.signal.aborted) {
      attempt = new AbortController();
      // A browser allows six connections to a server, so a tab in the background gives its own back.
      if (document.hidden) {
        await new Promise((resolve) => (wake = resolve));
        continue;
      }
      const error = await listen().catch((error) => error);
      if (stopped.signal.aborted || document.hidden) continue;
      if (error instanceof Refusal && error.status < 500 && !error.passing) {
        stop();
        return onRefusal ? onRefusal(error) : showTrouble(source, error.detail);
      }
      showTrouble(source, DROPPED);
      pause = Math.min(LONGEST_PAUSE, pause * 2 + 250);
      await Promise.race([sleep(pause * (0.5 + Math.random() / 2)), new Promise((resolve) => (wake = resolve))]);
    }
  }

  function stop() {
    stopped.abort();
    restart();
    showTrouble(source, null);
  }

  run();
  return stop;
}

async function* batches(response) {
  const reader = response.body.getReader();
  const decoder = new TextDecoder();
  let unfinished = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const lines = (unfinished + decoder.decode(chunk.value, { stream: true })).split("\n");
    unfinished = lines.pop();
    yield lines.filter((line) => line.startsWith("data:")).map((line) => JSON.parse(line.slice(5)));
  }
}

/**
 * Wraps a function that reads and draws. Calls that come while it runs become one more run, `rest` milliseconds
 * later, and a run that the network fails is repeated. The promise settles when a run begun after the call has ended.
 */
export function refresher(refresh, rest = 0) {
  const source = Symbol("refresh");
  let current = Promise.resolve();
  let next = null;

  async function run() {
    next = null;
    try {
      await refresh();
      showTrouble(source, null);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      showTrouble(source, error.passing ? DROPPED : error.detail);
      if (error.passing) setTimeout(request, 1000);
    }
  }

  function request() {
    if (!next) {
      next = current.then(run);
      current = next.catch(() => {}).then(() => sleep(rest));
    }
    return next;
  }
  return request;
}
