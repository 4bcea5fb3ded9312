// A token arrives in a link's fragment, which browsers never send. It moves to storage and leaves the address bar.

import { storedToken, storeToken } from "./storage.js";

export const fragment = () => new URLSearchParams(location.hash.slice(1));

/** The token of `#name=…`, or the one kept from an earlier visit, or null. Call it once, as the page starts. */
export function tokenFromLink(name, keptAs = name) {
  const take = () => {
    const fields = fragment();
    const token = fields.get(name)?.trim();
    if (!token) return false;
    storeToken(keptAs, token);
    fields.delete(name);
    const rest = String(fields);
    history.replaceState(null, "", location.pathname + location.search + (rest && `#${rest}`));
    return true;
  };
  take();
  // Opening another link in the same tab changes only the fragment.
  addEventListener("hashchange", () => take() && location.reload());
  return storedToken(keptAs);
}

/** What the desk was signed in with: an organizer's key or a referee's token. */
export const officialKey = () => storedToken("key");

/** What the player's page was opened with. */
export const playerToken = () => storedToken("token");
