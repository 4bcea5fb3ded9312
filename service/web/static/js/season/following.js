// Keeping a season up to date. It changes with any of its events, so no single feed covers it.

import { Refusal } from "../shell/api.js";
import { handsOff } from "../shell/dom.js";
import { refresher } from "../shell/live.js";

/** @typedef {import("./types.js").Season} Season */

const CHECK_SECONDS = 2;

/**
 * Calls `draw` now, and whenever the season has changed. Gives {refresh, stop}.
 * @param {import("./types.js").Api} api
 * @param {Season} first
 * @param {(season: Season, standings: import("./types.js").Standing[]) => unknown} draw
 */
export async function follow(api, first, draw) {
  const path = `/v1/seasons/${first.id}`;
  let revision = "";

  /** @param {Season} season */
  async function show(season) {
    if (season.revision === revision) return;
    const { standings } = await api.get(`${path}/standings`);
    await handsOff();
    await draw(season, standings);
    revision = season.revision;
  }

  const refresh = refresher(async () => {
    try {
      await show(await api.get(path));
    } catch (error) {
      // It has been hidden from this visitor, who must not go on seeing it.
      if (error instanceof Refusal && [401, 404].includes(Reflect.get(error, "status"))) location.reload();
      else throw error;
    }
  });
  await show(first);
  const check = () => document.hidden || refresh();
  const timer = setInterval(check, CHECK_SECONDS * 1000);
  document.addEventListener("visibilitychange", check);
  const stop = () => {
    clearInterval(timer);
    document.removeEventListener("visibilitychange", check);
  };
  return { refresh, stop };
}
