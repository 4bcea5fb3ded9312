// The address that links for phones point at.

import { meta } from "./dom.js";
import { load, save } from "./storage.js";

const ONLY_HERE = /^(localhost|.*\.localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/;
const NO_NETWORK = /^(169\.254\.|\[fe80:)/;

export const hostOf = (address) => new URL(address).hostname;
export const isOnlyHere = (address) => ONLY_HERE.test(hostOf(address));
export const lacksNetwork = (address) => NO_NETWORK.test(hostOf(address));

export function linkAddress() {
  const configured = meta("public-url");
  const corrected = load("address");
  if (corrected?.instead === configured) return corrected.address;
  return isOnlyHere(configured) && !isOnlyHere(location.origin) ? location.origin : configured;
}

/** A correction holds until the server names another address of its own. */
export function correctAddress(address) {
  save("address", { instead: meta("public-url"), address: new URL(address).href.replace(/\/$/, "") });
}
