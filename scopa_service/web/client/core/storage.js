// localStorage, which private windows and strict settings may refuse. Then nothing outlives the page.

/** @param {string} name @returns {any} */
export function load(name) {
  try {
    return JSON.parse(localStorage.getItem(`scopa.${name}`) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} name @param {unknown} value */
export function save(name, value) {
  try {
    localStorage.setItem(`scopa.${name}`, JSON.stringify(value));
  } catch {
    // The caller's copy in memory still serves.
  }
}
