// A seat at a table whose clock could start at any moment is held only while its waiting room is in sight.

import { ROOT, credentials, post } from "../api/http.js";
import { t } from "../core/i18n.js";
import { isAt } from "../core/navigation.js";
import { every } from "../core/timers.js";
import { toast } from "../ui/notices.js";

export const BRIEF_SECONDS = 15;
// Long enough to send the invite from another app.
const INVITING_SECONDS = 180;
// Long enough for a reload.
const CLOSING_SECONDS = 5;
const RENEW_MS = 4000;
const SHORT_CLOCK_SECONDS = 3600;

/** @param {Pick<Api.MatchSummary, "turn_seconds">} match */
export const isShort = ({ turn_seconds }) => (turn_seconds ?? Infinity) < SHORT_CLOCK_SECONDS;

/** @param {Pick<Api.MatchSummary, "queue">} match */
export const awaitsPartner = ({ queue }) => Boolean(queue?.pairs && !queue.since);

/** Null where being away costs nothing: on a long clock, or in an unrated match with friends. @param {Api.MatchSummary} match */
function leaseSeconds({ kind, challenge, queue, rated, turn_seconds, public: listed }) {
  if (!isShort({ turn_seconds })) return null;
  if (challenge || awaitsPartner({ queue })) return INVITING_SECONDS;
  if (kind !== "custom" || (rated && listed)) return BRIEF_SECONDS;
  return rated ? INVITING_SECONDS : null;
}

/**
 * Keeps my seat until the screen is left. Returns what to tell the player about that.
 * @param {import("../table/live-match.js").LiveMatch} match
 */
export function holdSeat(match) {
  const { signal, path } = match;
  const seconds = leaseSeconds(match.view);
  const holding = () => match.view.status === "waiting" && match.view.seat !== null;
  if (!seconds || !holding()) return null;
  const renew = () => holding() && !document.hidden && match.act("stay", { lease_seconds: seconds }).catch(() => {});
  renew();
  every(RENEW_MS, signal, renew);
  addEventListener("visibilitychange", renew, { signal });
  if (seconds !== BRIEF_SECONDS && !match.view.queue)
    return t(match.view.challenge ? "challenge.brief" : "lease.inviting", { count: seconds / 60 });

  const shorten = () =>
    fetch(`${ROOT}${path}/stay`, {
      method: "POST",
      headers: { ...credentials(), "Content-Type": "application/json" },
      body: JSON.stringify({ lease_seconds: CLOSING_SECONDS }),
      keepalive: true,
    }).catch(() => {});
  addEventListener("pagehide", () => holding() && shorten(), { signal });
  signal.addEventListener("abort", () => {
    if (!holding() || isAt(`#/match/${match.view.id}`)) return;
    // If this fails the lease runs out, or else the match has begun and is announced.
    post(`${path}/withdraw`).then(
      () => toast(t(match.view.kind === "quick" ? "lease.left.queue" : "lease.left.table")),
      () => {},
    );
  });
  return seconds === BRIEF_SECONDS ? t("lease.brief") : t("lease.partner", { count: seconds / 60 });
}
