// A phone that falls asleep holds up the other player's rolls. Only a page on HTTPS may prevent that.

/**
 * Gives a function to call when `isNeeded()` may have changed.
 * @param {() => boolean} isNeeded
 */
export function keepAwake(isNeeded) {
  /** @type {Promise<WakeLockSentinel | null> | null} */
  let lock = null;
  function update() {
    if (isNeeded() && !document.hidden) lock ??= navigator.wakeLock?.request("screen").catch(() => null);
    else {
      lock?.then((held) => held?.release());
      lock = null;
    }
  }
  document.addEventListener("visibilitychange", update);
  return update;
}
