// What the panel keeps over a page load, in this tab only. A browser may forbid storage, or have
// none left; the panel then just starts afresh.

/** @param {string} key */
export function recall(key) {
  try {
    return JSON.parse(sessionStorage.getItem(`webmcp-panel-${key}`) ?? "null");
  } catch {
    return null;
  }
}

/** @type {(key: string, value: unknown) => void} */
export function keep(key, value) {
  try {
    sessionStorage.setItem(`webmcp-panel-${key}`, JSON.stringify(value));
  } catch {
    console.warn(`The Agent view could not keep its ${key}.`);
  }
}
