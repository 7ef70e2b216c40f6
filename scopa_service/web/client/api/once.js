import { Problem, me, request } from "./http.js";

/** @type {Map<string, string>} The Idempotency-Key of each request that has had no answer yet. */
const unanswered = new Map();

/**
 * Posts a request that makes a match. If the reply is lost, asking again gives the match that was made.
 * @param {string} path @param {unknown} body
 */
export async function postOnce(path, body) {
  const wish = JSON.stringify([me()?.id, path, body]);
  // `randomUUID` is missing on a plain-HTTP home network.
  const key = unanswered.get(wish) ?? crypto.getRandomValues(new Uint32Array(4)).join("-");
  unanswered.set(wish, key);
  try {
    const { data } = await request("POST", path, { body, headers: { "Idempotency-Key": key } });
    unanswered.delete(wish);
    return data;
  } catch (error) {
    if (error instanceof Problem && !error.passing) unanswered.delete(wish);
    throw error;
  }
}
