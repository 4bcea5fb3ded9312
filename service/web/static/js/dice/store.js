// Each match's chains, in IndexedDB. Its transactions hold across tabs, as localStorage's writes do not, and unlike
// Web Locks it works over plain HTTP.

/** @import { Chain } from "./types.js" */

const STORE = "matches";
const KEPT_MS = 365 * 24 * 3600 * 1000;

export class StorageFailure extends Error {}

/** @type {Promise<IDBDatabase> | null} */
let connection = null;

/** @returns {Promise<IDBDatabase>} */
const connect = () =>
  new Promise((resolve, reject) => {
    const opening = indexedDB.open("cairn.dice", 1);
    opening.onupgradeneeded = () =>
      opening.result.createObjectStore(STORE, { keyPath: "match" }).createIndex("writtenAt", "writtenAt");
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      opening.result.onversionchange = () => opening.result.close();
      resolve(opening.result);
    };
  });

/**
 * Settles once the transaction is on disk.
 * @param {(store: IDBObjectStore) => void} work
 */
async function transact(work, mayReconnect = true) {
  try {
    connection ??= connect();
    const transaction = (await connection).transaction(STORE, "readwrite", { durability: "strict" });
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
      work(transaction.objectStore(STORE));
    });
  } catch (cause) {
    connection = null;
    // Safari drops the connection of a page that has been in the background.
    if (mayReconnect) await transact(work, false);
    else throw new StorageFailure("The chains could not be stored.", { cause });
  }
}

/**
 * Lets `change` alter the match's chains, oldest first, while no other tab can. Gives them with what it returns.
 * @template T
 * @param {string} match
 * @param {(chains: Chain[]) => T} change
 * @returns {Promise<{chains: Chain[], outcome: T}>}
 */
export async function updateChains(match, change) {
  /** @type {any} */
  let result;
  await transact((store) => {
    const reading = store.get(match);
    reading.onsuccess = () => {
      const chains = reading.result?.chains ?? [];
      const before = reading.result && JSON.stringify(chains);
      result = { chains, outcome: change(chains) };
      if (JSON.stringify(chains) === before) return;
      // Even an empty list is written at first, which shows before anyone readies that storage works.
      try {
        store.put({ match, chains, writtenAt: Date.now() });
        // Otherwise the write waits until the page has next been idle.
        store.transaction.commit?.();
      } catch {
        store.transaction.abort();
      }
    };
  });
  return result;
}

export const forgetOldChains = () =>
  transact((store) => {
    const finding = store.index("writtenAt").getAllKeys(IDBKeyRange.upperBound(Date.now() - KEPT_MS));
    finding.onsuccess = () => {
      for (const match of finding.result) store.delete(match);
    };
  });
