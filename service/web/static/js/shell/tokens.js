// A token arrives in a link's fragment, which browsers never send. It moves to storage and leaves the address bar.

import { openWith } from "./api.js";
import { remember } from "./remembering.js";
import { namesFrom, storedToken, useInThisTab } from "./storage.js";

export const fragment = () => new URLSearchParams(location.hash.slice(1));

/** The token of `#name=…`, or the one kept from an earlier visit, or null. Call it once, as the page starts. */
export function tokenFromLink(name, keptAs = name) {
  const fields = fragment();
  const token = fields.get(name)?.trim();
  if (token) {
    useInThisTab(keptAs, token);
    remember(keptAs, token);
    fields.delete(name);
    const rest = String(fields);
    history.replaceState(null, "", location.pathname + location.search + (rest && `#${rest}`));
  }
  // Opening another link in the same tab changes only the fragment.
  addEventListener("hashchange", () => fragment().get(name)?.trim() && location.reload());
  return storedToken(keptAs);
}

/**
 * Reads the match or tournament `id` at `path`, and gives {api, view}. A private one is tried with every token that came
 * with a link, since a match's id does not say whose it is. They are the last resort, so that a projector shows nobody's hand.
 */
export async function openWithAnyToken(id, path) {
  const linked = tokenFromLink("token", `token.${id}`);
  try {
    return await openWith([officialKey()], path);
  } catch (refusal) {
    const tokens = [linked, ...namesFrom("token.").map(storedToken), playerToken()];
    if (refusal.status !== 404 || !tokens.some(Boolean)) throw refusal;
    const opened = await openWith(tokens, path);
    const { tournament } = opened.view;
    if (tournament && !storedToken(`token.${tournament}`)) useInThisTab(`token.${tournament}`, opened.api.token);
    return opened;
  }
}

/** What the desk was signed in with: an organizer's key or a referee's token. */
export const officialKey = () => storedToken("key");

/** What the player's page was opened with. */
export const playerToken = () => storedToken("token");
