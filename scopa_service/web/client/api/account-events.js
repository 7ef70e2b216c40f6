// The account's stream says when one of my matches needs attention, whichever screen is open.

import { isAt } from "../core/navigation.js";
import { load, save } from "../core/storage.js";
import { sleep } from "../core/timers.js";
import { credentials } from "./http.js";
import { listen, persist } from "./stream.js";

const POLL_MS = 5000;
const BURST_MS = 100;

/** Fires `change` when my matches, or the offers made to me, may have changed. */
export const accountEvents = new EventTarget();

/** @type {string | undefined} */
let followed;
let following = new AbortController();
let line = new AbortController();
let burst = 0;

// A browser has six connections to a host, and each table in sight holds one. So only the window that was
// used last holds the account's stream, and the others poll.
const thisWindow = Math.random();
const claim = () => document.hidden || save("listener", thisWindow);
const holdsStream = () => (load("listener") ?? thisWindow) === thisWindow;
claim();
addEventListener("focus", claim);
addEventListener("visibilitychange", claim);
addEventListener("storage", () => holdsStream() || line.abort());

/** Starts following whoever is logged in, unless that is being done. */
export function followAccount() {
  if (credentials().Authorization === followed) return;
  followed = credentials().Authorization;
  following.abort();
  following = new AbortController();
  if (!followed) return changed();
  persist(following.signal, async (attempt) => {
    const mine = (line = new AbortController());
    attempt.addEventListener("abort", () => mine.abort());
    // Whatever happened while nobody was listening.
    if (!document.hidden) changed();
    if (!document.hidden && holdsStream()) await listen("/me/events?all=true", mine.signal, onEvent);
    await sleep(POLL_MS, attempt);
  });
}

/** @param {{event: string, match: string}} data */
function onEvent({ event, match }) {
  if (event !== "turn" || !isAt(`#/match/${match}`)) changed();
}

function changed() {
  clearTimeout(burst);
  burst = setTimeout(() => accountEvents.dispatchEvent(new Event("change")), BURST_MS);
}
