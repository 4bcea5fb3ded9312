// A stream's live feed. It uses fetch, because EventSource cannot put a token in a header.

import { authorization, Refusal, refusalOf, sleep } from "./api.js";
import { ConnectionClaim } from "./connections.js";

// How often the server is asked to speak, and how long a silence is taken for a stalled connection.
const CALM = { query: "", silence: 40_000 };
const AGAINST_A_CLOCK = { query: "?heartbeat=1.5", silence: 4000 };
const WATCH_MS = 250;
const POLL_MS = 500;
const POLLS_PER_WORDS = 6;
const LONGEST_PAUSE = 5000;
const DROPPED = "Connection lost. Reconnecting…";
const DROPPED_ON_THE_CLOCK = "Connection lost, and a clock may be running. Reconnecting…";

// Why a feed was broken off when nothing is wrong with it.
const REARRANGED = Symbol("rearranged");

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
 * While `clocked()` is true, a stalled connection is noticed within five seconds.
 * A match's names and looks change without an entry: `onWords(differ)` says that they may have, or are known to.
 * `onReceipt(receipt)` is given that of each pending draw, ahead of its entry, unless the feed is polled.
 * A hidden tab stops listening, unless `inBackground()` is true.
 */
export function follow(
  api,
  path,
  {
    after = 0,
    onEntries,
    onRefusal = null,
    clocked = () => false,
    onWords = null,
    onReceipt = null,
    inBackground = () => false,
  },
) {
  const Prefer = [onWords && "words", onReceipt && "receipts"].filter(Boolean).join(", ");
  const source = Symbol(path);
  const stopped = new AbortController();
  let attempt;
  let claim = null;
  let wake = () => {};
  let pause = 0;
  let digest = null;

  const rest = (...limits) => Promise.race([...limits, new Promise((resolve) => (wake = resolve))]);
  const restart = (reason) => {
    attempt.abort(reason);
    wake();
  };
  const rearrange = () => restart(REARRANGED);
  const releaseClaim = () => {
    claim?.release();
    claim = null;
  };
  addEventListener("online", restart, { signal: stopped.signal });
  addEventListener("offline", restart, { signal: stopped.signal });
  addEventListener("pagehide", releaseClaim, { signal: stopped.signal });
  addEventListener("pageshow", ({ persisted }) => persisted && rearrange(), { signal: stopped.signal });
  document.addEventListener("visibilitychange", rearrange, { signal: stopped.signal });

  async function listen() {
    const paceNow = () => (clocked() ? AGAINST_A_CLOCK : CALM);
    const pace = paceNow();
    let heardAt = performance.now();
    const watchdog = setInterval(() => {
      if (performance.now() - heardAt > pace.silence) restart();
      else if (pace !== paceNow() || (document.hidden && !inBackground())) rearrange();
    }, WATCH_MS);
    async function get(route, headers) {
      const request = { headers: { ...authorization(api.token), ...headers }, signal: attempt.signal };
      const response = await fetch(path + route, { ...request, cache: "no-store" });
      if (!response.ok) throw await refusalOf(response);
      return response;
    }
    try {
      const news = claim.granted
        ? batches(await get(`/live${pace.query}`, { "Last-Event-ID": after, ...(Prefer && { Prefer }) }))
        : polled(get, () => after);
      for await (const batch of news) {
        [heardAt, pause] = [performance.now(), 0];
        showTrouble(source, null);
        const [entries, told] = [batch.filter((one) => "version" in one), batch.findLast((one) => "words" in one)];
        if (told && onWords && (told.words === null || told.words !== digest)) {
          const differ = Boolean(told.words && digest);
          digest = told.words ?? digest;
          queueMicrotask(() => stopped.signal.aborted || onWords(differ));
        }
        for (const { receipt } of batch) if (receipt) onReceipt?.(receipt);
        if (!entries.length) continue;
        after = entries.at(-1).version;
        // Outside this loop, so that a fault in the page is not taken for one in the network.
        queueMicrotask(() => stopped.signal.aborted || onEntries(entries));
      }
    } finally {
      clearInterval(watchdog);
    }
  }

  async function run() {
    while (!stopped.signal.aborted) {
      attempt = new AbortController();
      // A tab in the background gives its connection back.
      if (document.hidden && !inBackground()) {
        releaseClaim();
        await rest();
        continue;
      }
      claim ??= new ConnectionClaim(path.startsWith("/v1/matches/"), rearrange);
      const error = await listen().catch((error) => error);
      if (stopped.signal.aborted || attempt.signal.reason === REARRANGED) continue;
      // An event goes on without a damaged match. Anything else that is damaged is waited for, until its repair.
      const awaitsRepair = error?.code === "damaged" && !error.stream.startsWith("m_");
      if (error instanceof Refusal && error.status < 500 && !error.passing && !awaitsRepair) {
        stop();
        return onRefusal ? onRefusal(error) : showTrouble(source, error.detail);
      }
      showTrouble(source, awaitsRepair ? error.detail : clocked() ? DROPPED_ON_THE_CLOCK : DROPPED);
      pause = Math.min(clocked() ? 1000 : LONGEST_PAUSE, pause * 2 + 250);
      await rest(sleep(pause * (0.5 + Math.random() / 2)));
    }
  }

  function stop() {
    stopped.abort();
    restart();
    releaseClaim();
    showTrouble(source, null);
  }

  run();
  return stop;
}

/** For a feed that may not hold a connection. A receipt is the cheapest way to learn the newest version. */
async function* polled(get, after) {
  for (let polls = 1; ; polls += 1) {
    const { version } = await (await get("/receipt")).json();
    yield version > after() ? (await (await get(`/log?after=${after()}&limit=200`)).json()).entries : [];
    if (polls % POLLS_PER_WORDS === 0) yield [{ words: null }];
    if (version <= after()) await sleep(POLL_MS);
  }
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
      // A repair makes no entry, so nothing else would ask again.
      else if (error.code === "damaged") setTimeout(request, LONGEST_PAUSE);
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
