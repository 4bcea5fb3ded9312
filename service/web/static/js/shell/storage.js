// What a browser remembers. Where storage is forbidden or full, it lasts as long as the page.

const memory = new Map();

function attempt(work) {
  try {
    return work();
  } catch {
    return null;
  }
}

export const load = (name) => memory.get(name) ?? attempt(() => JSON.parse(localStorage.getItem(`cairn.${name}`)));

export function save(name, value) {
  memory.set(name, value);
  attempt(() => {
    localStorage.setItem(`cairn.${name}`, JSON.stringify(value));
    memory.delete(name);
  });
}

export function forget(name) {
  memory.delete(name);
  attempt(() => localStorage.removeItem(`cairn.${name}`));
}

const tabTokens = new Map();

/** A tab keeps its own token, so that two people can share a browser. A new tab takes the one that is remembered. */
export function storedToken(name) {
  const token = tabTokens.get(name) ?? attempt(() => sessionStorage.getItem(`cairn.${name}`)) ?? load(name);
  if (token) useInThisTab(name, token);
  return token;
}

export function useInThisTab(name, token) {
  tabTokens.set(name, token);
  attempt(() => (token ? sessionStorage.setItem(`cairn.${name}`, token) : sessionStorage.removeItem(`cairn.${name}`)));
}

/** Null forgets this tab's token, and leaves another that the browser remembers. */
export function storeToken(name, token) {
  if (token || load(name) === storedToken(name)) save(name, token);
  useInThisTab(name, token);
}

/** The names that begin with `prefix`, of all that this tab or the browser keeps. */
export function namesFrom(prefix) {
  const stored = attempt(() => [...Object.keys(sessionStorage), ...Object.keys(localStorage)]) ?? [];
  const names = [...tabTokens.keys(), ...memory.keys(), ...stored.map((key) => key.replace(/^cairn\./, ""))];
  return [...new Set(names)].filter((name) => name.startsWith(prefix));
}
