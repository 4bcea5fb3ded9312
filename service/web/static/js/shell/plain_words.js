// The API speaks to programmers: of fields, types, ids and headers. This says the same to people.

/** @typedef {{code?: string, detail: string, affected?: string[]}} Problem */

const CHANGED = "This has changed since it was shown, so nothing was done. Look again before you confirm.";

/** @type {Record<string, string>} */
const BY_CODE = {
  version_mismatch: CHANGED,
  stale_view: CHANGED,
  cascade_changed: CHANGED,
  cascade_required: "This would void play that has started since you looked, so nothing was done. Preview it again.",
  idempotency_mismatch: "Cairn took this for something that was sent before. Reload the page and try again.",
  malformed: "That did not arrive whole. Try again.",
  rate_limited: "Too much is being asked of Cairn at once. Wait a moment and try again.",
  internal: "Cairn has a fault. Whoever runs it will find the cause in its log.",
  damaged: "The stored record of this is damaged. Tell whoever runs this Cairn.",
};

/** @type {Record<string, string>} Fields whose own names would not be understood. */
const LABELS = {
  at_ms: "time",
  cascade: "series to play again",
  affected: "series to play again",
  to_version: "last entry to keep",
  version: "entry",
  turn_seconds: "seconds for a move",
  ready_seconds: "seconds to get ready",
  starts_at: "the start time",
  opens_at: "the opening time",
  closes_at: "the closing time",
  first_round_at: "opening of round 1",
  schedule: "calendar",
  points_by_rank: "points by place",
  table_size: "seats at a table",
};

/** @type {Record<string, string>} What an id stands for, by its prefix. */
const THINGS = {
  m: "the match",
  t: "the tournament",
  e: "an entrant",
  r: "a referee",
  d: "that dispute",
  p: "a player",
  s: "the season",
};

/** @type {Record<string, string>} */
const TYPES = {
  int: "a whole number",
  float: "a number",
  str: "text",
  bool: "yes or no",
  array: "a list",
  datetime: "a date and time",
};

/** @type {Record<string, string>} */
const BOUNDS = { ">=": "at least", "<=": "at most", ">": "more than", "<": "less than" };

/** @param {string} name */
const label = (name) => LABELS[name] ?? name.replaceAll("_", " ");
/** @param {string} words */
const capitalized = (words) => words.charAt(0).toUpperCase() + words.slice(1);

/**
 * `$.scores[0]` is "scores (number 1)".
 * @param {string} path
 */
function fieldAt(path) {
  const name = path.match(/[a-z]\w*/gi)?.at(-1);
  const index = path.match(/\[(\d+)\][^[]*$/)?.[1];
  return name ? label(name) + (index ? ` (number ${Number(index) + 1})` : "") : "this";
}

/**
 * What the server's decoder wanted of a value.
 * @param {string} complaint
 */
function demand(complaint) {
  const [, type = "", length, sign = "", bound] =
    complaint.match(/^Expected `(\w+)[^`]*`( of length)?(?: ([<>]=?) (-?[\d.]+))?/) ?? [];
  const limit = `${BOUNDS[sign]} ${Number(bound).toLocaleString("en")}`;
  if (length && sign === ">=" && bound === "1") return "cannot be empty";
  if (length) return `must have ${sign ? limit : "another number of"} ${type === "str" ? "characters" : "items"}`;
  if (sign) return `must be ${limit}`;
  if (complaint.includes("matching regex")) return "has a character that is not allowed there";
  if (complaint.endsWith("got `null`")) return "must be filled in";
  return TYPES[type] ? `must be ${TYPES[type]}` : "cannot have that value";
}

/**
 * A complaint of the server's decoder as a sentence, or null if `detail` is none.
 * @param {string} detail
 */
function decoderComplaint(detail) {
  const [, complaint, path = ""] =
    detail.match(
      /(?:^|: )((?:Expected `|Object (?:missing|contains) |Invalid (?:enum )?value|Invalid RFC|(?:Number|Integer value) out of).*?)(?: - at (?:`key` in )?`(\$[^`]*)`)?\.?$/,
    ) ?? [];
  if (!complaint) return null;
  const [, fault, name = ""] = complaint.match(/^Object (missing|contains) \w+ field `(.*)`/) ?? [];
  if (fault) return `${capitalized(label(name))} ${fault === "missing" ? "must be filled in" : "cannot be set here"}.`;
  return `${capitalized(fieldAt(path))} ${demand(complaint)}.`;
}

/** @param {string} words */
const withoutJargon = (words) =>
  words
    .replace(/ - at `\$[^`]*`/g, "")
    .replace(/,? (?:sent as `Authorization[^`]*`|with the same Idempotency-Key)/g, "")
    .replace(/\b(?:(?:match|tournament|stream|referee) )?([a-z]{1,2})_[a-z\d]{16,}/g, (_, kind) => THINGS[kind] ?? "it")
    .replace(/`([^`]*)`/g, (_, name) => label(name))
    .replace(/\b[a-z]+(?:_[a-z]+)+\b/g, label)
    .replace(/\b(\d+) ms\b/g, (_, count) => `${Math.ceil(count / 100) / 10} seconds`)
    .replace(/\bversion (?=\d)/g, "entry ");

/**
 * A sentence from the API, such as a warning, in people's words. What it quotes is somebody's own, and stays as it is.
 * @param {string} sentence
 */
export function plainWords(sentence) {
  const parts = sentence.split(/("[^"]*"|“[^”]*”)/);
  return (
    decoderComplaint(sentence) ??
    capitalized(parts.map((part, index) => (index % 2 ? part : withoutJargon(part))).join(""))
  );
}

/**
 * Why the API refused, in people's words.
 * @param {Problem} problem
 */
export const plainRefusal = ({ code = "", detail }) => BY_CODE[code] ?? plainWords(detail);
