import { maybe, t } from "../core/i18n.js";
import { go, redraw } from "../core/navigation.js";
import { load, save } from "../core/storage.js";
import { sleep } from "../core/timers.js";
import { keepInCookie, mayHaveCookie, readCookie } from "./cookie.js";

export const ROOT = "/api/v1";
const TIMEOUT_MS = 15_000;
const PASSWORD_TIMEOUT_MS = 45_000; // a roomful who log in together wait in line
const LONGEST_WAIT_MS = 5000;
const RETRY_MS = 1000; // when no reply says how long to wait
const WAYS_IN = ["/tokens", "/players"];
const HASHING = /^\/(tokens|players|recoveries|password-resets|me(\/(password|recovery-codes|email|bots.*))?)$/;
// These need no token, and one that has been revoked must not stand in their way.
const OPEN = /^\/(service|recoveries|reset-links|password-(checks|resets)|email-confirmations|score-sheets)\b/;
// Sending one of these twice does no harm, so they go without an Idempotency-Key.
const REPEATABLE = /\/(moves|hint|review|guests|password-checks)$/;
const OF_CLUBS = /^\/api\/v1\/(clubs|seasons|competitions)\b/;
const MOST_KEYS = 10;

/** @type {{token: string, player: Api.Player & Partial<Api.Me>} | null} */
let session = load("session");
/** The token stopped working, and the person has not yet chosen how to go on. @type {boolean} */
let loggedOut = load("logged-out") ?? false;
/** @type {string | null} */
let interrupted = null;
let clockOffset = 0;
let recalling = !session && mayHaveCookie;
let recallFailed = false;
/** @type {Map<string, Problem>} By path: the server is busy, and has said when to read that again. */
const putOff = new Map();

if (session) keepInCookie(session.token); // which renews it

// Logging in or out in one tab does so in all of them.
addEventListener("storage", (event) => {
  if (event.key === "scopa.logged-out") loggedOut = load("logged-out") ?? false;
  if (event.key !== "scopa.session") return;
  const before = session?.player.id;
  session = load("session");
  if (session?.player.id !== before) location.reload();
});

// No other screen opens until the person has chosen. This runs ahead of the router, which imports it.
const guard = () => loggedOut && !onAccountScreen() && sayLoggedOut();
const onAccountScreen = () => /^#\/(account|about)/.test(location.hash);
addEventListener("hashchange", guard);
guard();

/** @type {string[]} From the links to private clubs that were opened on this device, the latest first. */
let keys = [];
function keepKey() {
  const found = location.hash.match(/[?&]key=([\w-]{1,64})/)?.slice(1) ?? [];
  keys = [...new Set([...found, ...(load("keys") ?? []), ...keys])].slice(0, MOST_KEYS);
  if (found.length) save("keys", keys);
}
addEventListener("hashchange", keepKey);
keepKey();

export const me = () => session?.player ?? null;

export const wasLoggedOut = () => loggedOut;

/** The screen that this page was on when it found that it had been logged out. */
export const interruptedAt = () => (loggedOut ? interrupted : null);

/** @param {typeof session} next @param {{revoked?: boolean}} [options] */
export function setSession(next, { revoked = false } = {}) {
  if (!next || next.token !== session?.token) {
    keepInCookie(next?.token);
    putOff.clear();
  }
  session = next && { token: next.token, player: next.player };
  loggedOut = revoked;
  interrupted = null;
  save("logged-out", loggedOut);
  save("session", session);
}

/** Gets back a login that the storage has lost. No request goes first, or it could make a new guest in its place. */
export async function recallSession() {
  if (!recalling) return;
  const kept = await readCookie().catch(() => {
    recallFailed = true;
    throw new Problem(0, {});
  });
  recalling = false;
  if (!kept || session) return;
  setSession(kept);
  if (recallFailed) redraw(); // the screen was drawn for a stranger
}

/** @param {Api.Me} player */
export function setPlayer(player) {
  if (session) setSession({ ...session, player });
}

/** @returns {Record<string, string>} */
export const credentials = () => (session ? { Authorization: `Bearer ${session.token}` } : {});

/** Milliseconds by the server's clock, which is the one that deadlines are set by. */
export const serverNow = () => Date.now() + clockOffset;

/** @param {Api.FieldError} error */
function inWords({ field, code, params, text }) {
  const values = Object.entries(params).map(([name, value]) => [name, [value].flat().join(", ")]);
  const reason = maybe(`refusal.${code}`, Object.fromEntries(values)) ?? text;
  return `${maybe(`field.${field}`) ?? field}: ${reason}`;
}

/** An error reply, or with status 0 no reply at all. Its message is fit to show. */
export class Problem extends Error {
  /**
   * @param {number} status
   * @param {{code?: string, detail?: string, contact?: string | null, view?: Api.View, field_errors?: Api.FieldError[]}} body
   * @param {number} [waitMs] As its Retry-After says.
   */
  constructor(status, body, waitMs = 0) {
    const fields = (body.field_errors ?? []).map(inWords);
    const known = body.contact ? t("account.banned", { contact: body.contact }) : maybe(`problem.${body.code}`);
    super(known ?? (fields.join(" ") || null) ?? body.detail ?? t("problem.unreachable"));
    this.status = status;
    this.code = body.code;
    this.view = body.view;
    this.body = body;
    this.retryAt = performance.now() + waitMs;
  }

  /** What is left of the wait that the server asked for. */
  get waitMs() {
    return Math.max(0, this.retryAt - performance.now());
  }

  /** Whether the same request may well succeed in a moment. */
  get passing() {
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }
}

/** @typedef {{body?: unknown, headers?: Record<string, string>}} Options */
/** @typedef {Promise<{data: any, etag: string | null, waitMs: number}>} Reply `data` is null for a 204 or a 304. */

/**
 * The last change that was asked for, while it has had no answer. Asking for it again uses the same key.
 * @type {{asked: string, key: string, endsLogin: boolean, ofAccount: boolean, send: () => Reply} | null}
 */
let unanswered = null;

// After a visit to another screen, the same button asks for something new, and the old reply would mislead.
addEventListener("hashchange", (event) => {
  if (event.isTrusted && !unanswered?.ofAccount) unanswered = null;
});

/**
 * @param {string} method
 * @param {string} path Under the API's root, or a list's `next`.
 * @param {Options} [options]
 * @returns {Reply}
 */
export async function request(method, path, { body, headers } = {}) {
  if (recalling) await recallSession();
  if (method === "GET" || REPEATABLE.test(path)) return send(method, path, { body, headers });
  const asked = JSON.stringify([session?.token, method, path, body]);
  // `randomUUID` is missing on a plain-HTTP home network.
  const key = unanswered?.asked === asked ? unanswered.key : crypto.getRandomValues(new Uint32Array(4)).join("-");
  const endsLogin = method === "DELETE" && !headers && ["/me", "/tokens/current"].includes(path);
  const keyed = { ...(endsLogin && credentials()), ...headers, "Idempotency-Key": key };
  const ofAccount = endsLogin || HASHING.test(path);
  const change = { asked, key, endsLogin, ofAccount, send: () => send(method, path, { body, headers: keyed }) };
  unanswered = change;
  let answered = true;
  try {
    return await change.send().catch((error) => {
      // These replies hold a login or codes, which nobody would think to ask for again.
      if (error.status === 0 && ofAccount) return sleep(RETRY_MS).then(change.send);
      throw error;
    });
  } catch (error) {
    answered = !(error instanceof Problem && error.passing);
    throw error;
  } finally {
    if (answered && unanswered === change) unanswered = null;
  }
}

/** A token also stops working because the person logged out or deleted the account, and the reply was lost. */
async function findOutIfLeft() {
  if (!unanswered?.endsLogin) return;
  const reply = await unanswered.send().catch((error) => (error.passing ? Promise.reject(error) : null));
  if (!reply) return;
  unanswered = null;
  setSession(null);
  go("#/");
}

/**
 * @param {string} method @param {string} path @param {Options} options
 * @param {boolean} [patient] Whether to wait for a busy server and ask once more.
 * @returns {Reply}
 */
async function send(method, path, { body, headers }, patient = true) {
  const entering = method === "POST" && WAYS_IN.includes(path);
  const open = OPEN.test(path);
  // Going on without a token would make a spectator of a player, or a new guest.
  if (loggedOut && !entering && !open) throw new Problem(401, { code: "invalid_token" });
  // Here, so that every screen that refreshes itself obeys.
  const refusal = method === "GET" && putOff.get(path);
  if (refusal && refusal.waitMs) throw refusal;
  const sent = open ? null : session;
  let response, text;
  try {
    response = await fetch(address(path), {
      method,
      headers: {
        ...(open ? {} : credentials()),
        ...(body ? { "Content-Type": "application/json" } : {}),
        ...headers,
      },
      body: body ? JSON.stringify(body) : undefined,
      cache: "no-store",
      signal: AbortSignal.timeout(method !== "GET" && HASHING.test(path) ? PASSWORD_TIMEOUT_MS : TIMEOUT_MS),
    });
    text = await response.text();
  } catch {
    throw new Problem(0, {});
  }
  setClock(response.headers.get("Date"));
  const data = text && response.headers.get("Content-Type")?.includes("json") ? JSON.parse(text) : null;
  const waitMs = waitAskedBy(response);
  if (response.ok || response.status === 304) return { data, etag: response.headers.get("ETag"), waitMs };
  if (sent && data?.code === "invalid_token") {
    if (headers?.["Idempotency-Key"] !== unanswered?.key) await findOutIfLeft();
    if (session?.token === sent.token) {
      setSession(null, { revoked: true });
      sayLoggedOut();
    } else if (method === "GET") return send(method, path, { headers });
  }
  if (patient && response.status === 503 && waitMs > 0 && waitMs <= LONGEST_WAIT_MS) {
    await sleep(waitMs + Math.random() * 1000);
    return send(method, path, { body, headers }, false);
  }
  const problem = new Problem(response.status, data ?? {}, waitMs);
  if (method === "GET" && problem.passing && waitMs) putOff.set(path, problem);
  throw problem;
}

/** In milliseconds, and 0 without a Retry-After. @param {Response} response */
export const waitAskedBy = (response) => 1000 * (Number(response.headers.get("Retry-After")) || 0);

/**
 * Reads something again for as long as the server says to, and as often, through any passing failure.
 * @param {string} path @param {AbortSignal} signal
 * @param {(data: any) => void} onChange Is given the first reply, and each that differs.
 */
export async function poll(path, signal, onChange) {
  /** @type {Record<string, string>} */
  const headers = {};
  while (!signal.aborted) {
    const { data, etag, waitMs } = await request("GET", path, { headers }).catch((error) => {
      if (!(error instanceof Problem && error.passing)) throw error;
      return { data: null, etag: null, waitMs: error.waitMs || RETRY_MS };
    });
    if (etag) headers["If-None-Match"] = etag;
    if (data && !signal.aborted) onChange(data);
    if (!waitMs) return;
    await sleep(waitMs, signal);
  }
}

function sayLoggedOut() {
  if (/^#\/account\/(forgot|reset|confirm)/.test(location.hash)) return;
  if (!onAccountScreen()) interrupted = location.hash;
  go("#/account/log-in", { replace: true });
}

/** @param {string} path */
export const get = async (path) => (await request("GET", path)).data;

/** @param {string} path @param {unknown} [body] */
export const post = async (path, body) => (await request("POST", path, { body })).data;

/** Behind a proxy a `next` link may name another origin, where the token must not go. @param {string} path */
export function address(path) {
  const url = new URL(path.startsWith("/") ? location.origin + ROOT + path : path);
  if (OF_CLUBS.test(url.pathname) && !url.searchParams.has("key")) for (const key of keys) url.searchParams.append("key", key);
  return url.pathname + url.search;
}

/** @param {string | null} date */
function setClock(date) {
  const offset = Date.parse(date ?? "") + 1000 - Date.now();
  // The header is up to two seconds stale, so a device's clock that agrees that well is the better one.
  if (!Number.isNaN(offset)) clockOffset = Math.abs(offset) > 2000 ? offset : 0;
}
