// What a player is told when their phone gives no link.

/** @import { Hitch } from "./link_giver.js" */
/** @import { Entry, Stop } from "./types.js" */
/** @typedef {{tone: "warning" | "danger", title: string, text: string, needsOfficial?: boolean}} Warning */

const RESTART = "ask an official to restart the dice. The score stays as it is.";
const STOPPED = "This phone takes no further part in these dice.";

/**
 * @param {Stop} stop
 * @param {Entry[]} entries
 * @returns {Warning}
 */
export function stopWarning({ kind, version }, entries) {
  if (kind === "dropped")
    return {
      tone: "warning",
      title: "A roll or deal was thrown away",
      text:
        `This phone had sent its part of it, so the server may have seen the outcome (entry ${version}). ` +
        "A lost phone is an innocent cause. If it keeps happening, raise a dispute.",
    };
  if (kind === "irregular")
    return {
      tone: "danger",
      title: "The server broke the rules of joint dice",
      text: `Entry ${version} is out of order, or has a false link. ${STOPPED}`,
      needsOfficial: true,
    };
  const changed =
    kind === "commitment"
      ? "It shows another commitment than the one under which this phone sent its part of the dice."
      : `It ${entries.length < version ? "has lost" : "shows another"} entry ${version}, after this phone sent its part of that roll or deal.`;
  return {
    tone: "danger",
    title: "The server changed this match's record",
    text: `${changed} That is cheating, or a restore from a backup. ${STOPPED}`,
    needsOfficial: true,
  };
}

/** @type {(move: Record<string, unknown> | null) => string} */
const deed = (move) =>
  `${move?.type === "substitute" ? "spend a perk" : "roll"}${move?.step ? ` for ${move.step}` : ""}`;

/**
 * @param {Hitch} hitch
 * @param {boolean} isReady
 * @returns {Warning}
 */
export function hitchWarning(hitch, isReady) {
  /** @type {(tone: Warning["tone"], title: string, text: string) => Warning} */
  const warning = (tone, title, text) => ({ tone, title, text, needsOfficial: true });
  switch (hitch.kind) {
    case "storage":
      return {
        ...warning(
          "danger",
          "This browser cannot store its part of the dice",
          isReady
            ? `Free some space and let this site store data. If that does not help, ${RESTART}`
            : "This match has joint dice, which need that. Let this site store data, or open your link in another browser.",
        ),
        needsOfficial: isReady,
      };
    case "lost":
      return warning(
        "warning",
        "This browser does not have your part of the dice",
        `Go back to the browser in which you got ready. If it is gone or was cleared, ${RESTART}`,
      );
    case "replaced":
      return warning(
        "danger",
        "You were made ready from somewhere else",
        `The match does not have the anchor that this browser sent. If that was not you on another device, ${RESTART}`,
      );
    case "superseded":
      return warning(
        "warning",
        "You have got ready again in another tab",
        "This tab still shows the older dice, and takes no part in them. If it does not catch up, tell an official.",
      );
    case "exhausted":
      return warning("warning", "This phone's part of the dice has run out", `To play on, ${RESTART}`);
    case "receipt":
      return warning(
        "danger",
        "The server will not sign this roll or deal",
        "Its receipt is missing, or is for something else. This phone sends nothing without one.",
      );
    case "view":
      return warning(
        "danger",
        "The server contradicts itself",
        "The dice that it shows are not those in the match's record. This phone sends nothing until they agree.",
      );
    case "refused":
      return warning(
        "danger",
        "The server has not taken this phone's part of the dice",
        `It said: “${hitch.detail}” This phone keeps sending the same part, and will give no other.`,
      );
    case "unasked":
      return warning(
        "warning",
        `Do you want to ${deed(hitch.request.move)}?`,
        "That move was made in your name, but not from this browser. Its die waits for your answer.",
      );
  }
}
