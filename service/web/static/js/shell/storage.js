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

/** A tab keeps its own token, so that two people can share a browser. A new tab takes the newest. */
export function storedToken(name) {
  const token = attempt(() => sessionStorage.getItem(`cairn.${name}`)) ?? load(name);
  if (token) attempt(() => sessionStorage.setItem(`cairn.${name}`, token));
  return token;
}

export function storeToken(name, token) {
  save(name, token);
  attempt(() => (token ? sessionStorage.setItem(`cairn.${name}`, token) : sessionStorage.removeItem(`cairn.${name}`)));
}
