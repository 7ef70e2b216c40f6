// What a table offers to somebody with no seat at it.

import { get } from "../api/http.js";
import { t } from "../core/i18n.js";
import { go } from "../core/navigation.js";
import { every } from "../core/timers.js";
import { linkButton } from "../ui/controls.js";
import { h, refill } from "../ui/dom.js";

/** @import { LiveMatch } from "./live-match.js" */

const LOOK_MS = 2000;
// Time to read the result, since a rematch against the computer begins at once.
const READING_MS = 6000;

/** Leads to the last finished hand, played over with every card open. @param {LiveMatch} match */
export function lastHandLink(match) {
  const link = h("a", { class: "button glass small last-hand" }, t("table.last_hand"));
  function draw() {
    const { id, status, results } = match.view;
    link.hidden = status !== "playing" || !results.length;
    link.href = `#/replay/${id}?hand=${results.length}&play`;
  }
  draw();
  match.on("view", draw);
  return link;
}

/**
 * Call it as the result is shown. It says how the rematch stands, and goes there if that begins meanwhile.
 * A rematch is exactly as public as its match, so whoever was let in to one may see the other.
 * @param {LiveMatch} match @param {string | null} offered The rematch that the table had when it was opened.
 */
export function followRematch(match, offered) {
  const element = h("span", { class: "rematch" });
  const since = Date.now();
  /** @type {Api.MatchSummary | undefined} */
  let next;
  let sawItWait = false;
  async function look() {
    const id = match.view.rematch;
    if (id && (id !== next?.id || next.status === "waiting")) {
      /** @type {Api.MatchSummary | undefined} */
      const found = await get(`/matches/${id}`).catch(() => next);
      if (found?.status !== next?.status || found?.id !== next?.id) refill(element, found && news(found));
      next = found;
    }
    sawItWait ||= next?.status === "waiting";
    // Not from a match that was opened later, or Back could never return to it.
    const isNew = sawItWait || next?.id !== offered;
    const isFree = Date.now() - since >= READING_MS && !document.querySelector("dialog[open]:not(.result)");
    if (next?.status === "playing" && isNew && isFree && !match.signal.aborted) go(`#/match/${next.id}`);
  }
  look();
  every(LOOK_MS, match.signal, look);
  return element;
}

/** @param {Api.MatchSummary} next */
function news({ id, status }) {
  if (status === "aborted") return null;
  if (status === "waiting") return h("small", { class: "muted", role: "status" }, t("result.rematch_offered"));
  return linkButton(t("result.watch_rematch"), `#/match/${id}`, "primary");
}
