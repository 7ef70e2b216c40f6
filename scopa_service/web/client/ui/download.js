import { Problem, address, credentials } from "../api/http.js";
import { h } from "./dom.js";

const KEEP_MS = 60_000;

/** A plain link would carry no token. @param {string} path Under the API's root. */
export async function fetchFile(path) {
  const unreachable = () => Promise.reject(new Problem(0, {}));
  const response = await fetch(address(path), { headers: credentials() }).catch(unreachable);
  if (!response.ok) throw new Problem(response.status, await response.json().catch(() => ({})));
  return response.blob().catch(unreachable);
}

/** @param {Blob} file @param {string} name */
export function saveFile(file, name) {
  const href = URL.createObjectURL(file);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}
