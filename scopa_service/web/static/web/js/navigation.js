/**
 * @param {string} hash
 * @param {{replace?: boolean}} [options] `replace` keeps this screen out of the history.
 */
export function go(hash, { replace = false } = {}) {
  if (hash === location.hash) redraw();
  else if (replace) location.replace(hash);
  else location.hash = hash;
}

/** Shows the current screen afresh. */
export function redraw() {
  dispatchEvent(new Event("hashchange"));
}

/** @param {string} title */
export function setTitle(title) {
  document.title = title.startsWith("Scopa") ? title : `${title} · Scopa`;
}
