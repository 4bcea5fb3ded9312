// When a link may be given: once, for one pending entry, and only while the log still shows all that was given before.

import { eventIn } from "../match/live_match.js";

/** @import { Sent } from "../match/own_record.js" */
/** @import { DiceLog } from "./dice_log.js" */
/** @import { Chain, Entry, Receipt, Request, Stop } from "./types.js" */

/** @type {(move: Record<string, unknown> | null) => string} The server fills in the seat, and leaves out nulls. */
const moveKey = (move) =>
  JSON.stringify(
    Object.entries(move ?? {})
      .filter(([name, value]) => name !== "seat" && value !== null)
      .sort(),
  );

/** @type {(request: Request) => string} */
const requestKey = (request) => JSON.stringify({ ...request, move: moveKey(request.move) });

/** @type {(chains: Chain[]) => number} The newest entry that any of them has given a link for. */
export const spentThrough = (chains) =>
  Math.max(0, ...chains.filter(({ stop }) => !stop).map(({ spent }) => spent.at(-1)?.request.version ?? 0));

/** @type {(chains: Chain[], seat: number) => Chain | undefined} */
export const newestOf = (chains, seat) => chains.filter((chain) => chain.seat === seat).at(-1);

/**
 * The chain that may give the seat's links. It is only ever the newest, or tabs could be made to serve one each.
 * @param {Chain[]} chains
 * @param {DiceLog} log
 * @param {number} seat
 */
export function chainInUse(chains, log, seat) {
  const newest = newestOf(chains, seat);
  return newest?.anchor === log.anchors[seat] ? newest : null;
}

/**
 * @param {Chain} chain
 * @param {DiceLog} log
 * @param {number} reached
 * @returns {Stop | undefined}
 */
function reasonToStop({ seat, anchor, spent }, log, reached) {
  const isCurrent = log.anchors[seat] === anchor;
  const given = spent.map(({ request }) => request).filter(({ version }) => version <= Math.max(log.version, reached));
  const [opening] = given;
  if (opening && (log.commitments.get(anchor) ?? log.commitment) !== opening.commitment)
    return { kind: "commitment", version: opening.version };
  for (const request of given) {
    const draw = log.draws.get(request.version);
    if (!draw || requestKey(draw.request) !== requestKey(request))
      return { kind: "rewritten", version: request.version };
    if (draw.droppedIn) return { kind: "dropped", version: draw.droppedIn };
  }
  // Another tab is further on, and has given for a later entry the link that this log asks for.
  const asked = isCurrent ? log.pending?.request : null;
  const taken = asked && spent[asked.number - 1]?.request;
  if (taken && taken.version !== asked.version) return { kind: "rewritten", version: asked.version };
  return isCurrent && log.irregularIn ? { kind: "irregular", version: log.irregularIn } : undefined;
}

/**
 * Stops for good each chain that the log contradicts.
 * @param {Chain[]} chains
 * @param {DiceLog} log
 * @param {number} reached An entry that the log must have by now. One that is shorter than others may only be behind.
 */
export function review(chains, log, reached) {
  for (const chain of chains) chain.stop ??= reasonToStop(chain, log, reached);
}

/**
 * Says whether the chain's link may be sent for that request. From then on it is spent, whatever becomes of it.
 * @param {Chain} chain Reviewed against the log that has the request.
 * @param {Request} request
 * @param {Receipt} receipt
 */
export function spend(chain, request, receipt) {
  if (chain.stop || request.number > chain.length) return false;
  if (chain.spent.length === request.number - 1) chain.spent.push({ request, receipt });
  const bound = chain.spent[request.number - 1];
  return Boolean(bound) && requestKey(bound.request) === requestKey(request);
}

/**
 * Whether the pending move is the last one that this browser sent, and no earlier entry has used that up.
 * @param {Request} request
 * @param {Sent[]} sent
 * @param {Entry[]} entries
 */
export function wasSentHere({ version, seat, move }, sent, entries) {
  const own = sent.filter((one) => one.route === "moves" && one.seat === seat && one.after < version);
  const last = own.sort((a, b) => a.after - b.after).at(-1);
  /** @type {(entry: Entry) => boolean} */
  const usesItUp = (entry) =>
    eventIn(entry, "secret_committed") || eventIn(entry, "draw_pending", "kept")?.seat === seat;
  if (!last || moveKey(last.body) !== moveKey(move) || entries[version - 1].actor.role !== "player") return false;
  return !entries.slice(last.after, version - 1).some(usesItUp);
}
