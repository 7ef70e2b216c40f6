import { maybe, t } from "../i18n.js";
import { load, save } from "../storage.js";

export const ROOT = "/api/v1";
const TIMEOUT_MS = 15_000;

/** @type {{token: string, player: Player} | null} */
let session = load("session");
let clockOffset = 0;

// Logging in or out in one tab does so in all of them.
addEventListener("storage", (event) => {
  if (event.key !== "scopa.session") return;
  const before = session?.player.id;
  session = load("session");
  if (session?.player.id !== before) location.reload();
});

export const me = () => session?.player ?? null;

/** @param {typeof session} next */
export function setSession(next) {
  session = next && { token: next.token, player: next.player };
  save("session", session);
}

/** @param {Player} player */
export const setPlayer = (player) => setSession(session && { ...session, player });

/** @returns {Record<string, string>} */
export const credentials = () => (session ? { Authorization: `Bearer ${session.token}` } : {});

/** Milliseconds by the server's clock, which is the one that deadlines are set by. */
export const serverNow = () => Date.now() + clockOffset;

/** @typedef {{field: string, code: string, params: Record<string, unknown>, text: string}} FieldError */

/** @param {FieldError} error */
function inWords({ field, code, params, text }) {
  const values = Object.entries(params).map(([name, value]) => [name, [value].flat().join(", ")]);
  const reason = maybe(`refusal.${code}`, Object.fromEntries(values)) ?? text;
  return `${maybe(`field.${field}`) ?? field}: ${reason}`;
}

/** An error reply, or with status 0 no reply at all. Its message is fit to show. */
export class Problem extends Error {
  /**
   * @param {number} status
   * @param {{code?: string, detail?: string, view?: View, field_errors?: FieldError[]}} body
   */
  constructor(status, body) {
    const fields = (body.field_errors ?? []).map(inWords);
    super(
      maybe(`problem.${body.code}`) ?? (fields.join(" ") || null) ?? body.detail ?? t("problem.unreachable"),
    );
    this.status = status;
    this.code = body.code;
    this.view = body.view;
  }

  /** Whether the same request may well succeed in a moment. */
  get passing() {
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }
}

/**
 * @param {string} method
 * @param {string} path Under the API's root, or a list's `next`.
 * @param {{body?: unknown, headers?: Record<string, string>}} [options]
 * @returns {Promise<{data: any, etag: string | null}>} `data` is null for a 204 or a 304.
 */
export async function request(method, path, { body, headers } = {}) {
  const sent = session;
  let response, text;
  try {
    response = await fetch(address(path), {
      method,
      headers: { ...credentials(), ...(body ? { "Content-Type": "application/json" } : {}), ...headers },
      body: body ? JSON.stringify(body) : undefined,
      cache: "no-store",
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    text = await response.text();
  } catch {
    throw new Problem(0, {});
  }
  setClock(response.headers.get("Date"));
  const data = text && response.headers.get("Content-Type")?.includes("json") ? JSON.parse(text) : null;
  if (response.ok || response.status === 304) return { data, etag: response.headers.get("ETag") };
  if (sent && data?.code === "invalid_token") {
    // Revoked or expired. Go on as a visitor, for whom much is open.
    if (session === sent) setSession(null);
    if (method === "GET") return request(method, path, { headers });
  }
  throw new Problem(response.status, data ?? {});
}

/** @param {string} path */
export const get = async (path) => (await request("GET", path)).data;

/** @param {string} path @param {unknown} [body] */
export const post = async (path, body) => (await request("POST", path, { body })).data;

/** Behind a proxy a `next` link may name another origin, where the token must not go. @param {string} path */
function address(path) {
  if (path.startsWith("/")) return ROOT + path;
  const { pathname, search } = new URL(path);
  return pathname + search;
}

/** @param {string | null} date */
function setClock(date) {
  const offset = Date.parse(date ?? "") + 1000 - Date.now();
  // The header is up to two seconds stale, so a device's clock that agrees that well is the better one.
  if (!Number.isNaN(offset)) clockOffset = Math.abs(offset) > 2000 ? offset : 0;
}
