// Ed25519 signatures, which only `crypto.subtle` can check.

import { fromHex, sha256, toHex, utf8 } from "../shell/sha256.js";
import { about, insist } from "./wrong.js";

/** @import { Export, Finding, Receipt } from "./types.js" */
/** @typedef {{key_id: string, signature: string, lines: (string | number)[], what: string}} Signed */

const TOPIC = "Signatures";

/** @type {(manifest: Export["manifest"]) => Signed} */
export const signedManifest = ({ exported_at, words_digest, heads, key_id, signature }) => ({
  key_id,
  signature,
  lines: ["cairn-manifest-v1", exported_at, words_digest, ...heads.map((h) => `${h.stream} ${h.version} ${h.hash}`)],
  what: "The record",
});

/** @type {(receipt: Receipt) => Signed} */
export const signedReceipt = ({ stream, version, hash, key_id, signature }) => ({
  key_id,
  signature,
  lines: ["cairn-receipt-v1", stream, version, hash],
  what: `Your receipt for entry ${version}`,
});

/**
 * @param {string} publicKey
 * @param {Signed[]} documents
 * @returns {Promise<Finding>}
 */
export async function checkSignatures(publicKey, documents) {
  const raw = about(null, () => fromHex(publicKey));
  const id = toHex(sha256(raw)).slice(0, 16);
  for (const { key_id, what } of documents) insist(key_id === id, `${what} names another key than this server's.`);
  insist(raw.length === 32, "The server's key is not an Ed25519 key.");

  const key = await globalThis.crypto.subtle?.importKey("raw", raw, "Ed25519", false, ["verify"]).catch(() => null);
  if (!key) {
    const why = globalThis.crypto.subtle
      ? "This browser cannot check Ed25519 signatures."
      : "A browser checks signatures only over HTTPS, and this page came over plain HTTP.";
    return { topic: TOPIC, outcome: "unchecked", text: `${why} “cairn verify” can check them from the files.` };
  }
  for (const { signature, lines, what } of documents) {
    const isGood =
      /^[0-9a-f]{128}$/i.test(signature) &&
      (await crypto.subtle.verify("Ed25519", key, fromHex(signature.toLowerCase()), utf8(lines.join("\n"))));
    insist(isGood, `${what} does not bear this server's signature.`);
  }
  const all = documents.length === 1 ? "The signature is" : `All ${documents.length} signatures are`;
  return { topic: TOPIC, outcome: "passed", text: `${all} this server's, by its key ${id}.` };
}
