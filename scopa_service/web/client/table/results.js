// The dialogs that end a hand and a match.

import { poll } from "../api/http.js";
import { scoreSheet, scoreboard } from "../board/scores.js";
import { maybe, signed, t } from "../core/i18n.js";
import { load, save } from "../core/storage.js";
import { every } from "../core/timers.js";
import { mySide, playerName, seatName, sideName } from "../game/names.js";
import { notCountedText, rematchNotice } from "../matches/not-counted.js";
import { otherPeople, peopleButton } from "../people/actions.js";
import { button, linkButton } from "../ui/controls.js";
import { dialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { clockText, secondsLeft } from "./clock.js";
import { phraseButton } from "./phrases.js";
import { rematchButtons } from "./rematch.js";
import { ruling } from "./ruling.js";
import { scoresAfter } from "../board/scenes.js";
import { competitionPage, dailyPage } from "./way-back.js";

/** @import { LiveMatch } from "./live-match.js" */

// The sheet gives way by itself while there is still time to move.
const LAST_SECONDS = 10;
const SPECTATOR_MS = 10_000;

/**
 * Notes the sheet that is open, or is about to open, so that a reload does not lose it.
 * @param {Api.View} view @param {Api.HandResult} result @param {boolean} justEnded
 */
export const keepSheet = ({ id }, { number }, justEnded) => save("sheet", { id, number, justEnded });

/** @param {LiveMatch} match */
export function reopenSheet(match) {
  const { id, results, status } = match.view;
  const kept = load("sheet");
  if (kept?.id !== id || status !== "playing" || match.signal.aborted) return;
  const result = kept.justEnded ? results.at(-1) : results.find(({ number }) => number === kept.number);
  if (result) showHandResult(match, result, kept.justEnded);
}

/**
 * Resolves when the sheet is closed.
 * @param {LiveMatch} match @param {Api.HandResult} result @param {boolean} justEnded
 */
export async function showHandResult(match, result, justEnded) {
  keepSheet(match.view, result, justEnded);
  const clock = h("span", { class: "muted" });
  const { close, closed } = dialog(t("sheet.title", { number: result.number }), (close) => [
    sheet(match.view, result),
    h(
      "div",
      { class: "actions" },
      clock,
      button(t(justEnded ? "sheet.next" : "close"), close, { class: "button primary", autofocus: true }),
    ),
  ]);
  const open = new AbortController();
  const since = Date.now();
  every(1000, open.signal, () => {
    const { view } = match;
    const seconds = view.legal.length ? secondsLeft(view) : Infinity;
    fill(clock, seconds < Infinity && t("sheet.your_turn", { time: clockText(seconds) }));
    const overdue =
      view.seat === null
        ? Date.now() - since > SPECTATOR_MS
        : seconds <= Math.min(LAST_SECONDS, view.turn_seconds ?? 0);
    if (justEnded && overdue) close();
  });
  await closed;
  open.abort();
  save("sheet", null);
}

/** @param {LiveMatch} match @param {HTMLElement | null} rematch For a spectator. */
export function showMatchResult(match, rematch) {
  const { view } = match;
  const last = view.ending === "target" && view.results.at(-1);
  const won = view.winner !== null && view.winner === mySide(view);
  const outcome = h("div", { class: "verdict" }, won && icon("trophy"), scoreboard(view, view.scores), ending(view));
  const { retitle } = dialog(
    verdict(view),
    () => [
      h(
        "div",
        { class: "verdict" },
        outcome,
        view.sealed && h("p", { class: "muted" }, t(view.daily ? "sealed.daily.result" : "sealed.result")),
        view.not_counted === "annulled"
          ? h("p", {}, notCountedText(view))
          : view.rated && view.status === "finished" && ratingChange(view, match.signal),
        otherPeople(view).length > 0 &&
          h("div", { class: "person" }, phraseButton(match, true), peopleButton(view)),
      ),
      last && sheet(view, last),
      view.seat !== null && view.status === "finished" && view.kind !== "tournament" && rematchNotice(view),
      h("div", { class: "actions" }, afterwards(match), rematch),
    ],
    "result",
  );
  ruling(view).then((found) => {
    if (!found) return;
    retitle(found.title);
    fill(outcome, found.scores && scoreboard(view, found.scores), h("p", {}, found.text));
  });
}

/** @param {Api.View} view */
export function verdict(view) {
  if (view.called_off?.reason === "decided") return t("result.decided");
  if (view.status === "aborted") return t("result.aborted");
  if (view.winner === null) return t(view.ending === "target" ? "result.drawn" : "result.nobody");
  if (view.seat === null) return t("result.winner", { side: sideName(view, view.winner) });
  return t(view.winner === mySide(view) ? "result.won" : "result.lost");
}

/** What can be done with a match that is over. @param {LiveMatch} match */
function afterwards(match) {
  const { view } = match;
  const replay = linkButton([icon("chart"), t("result.replay")], `#/replay/${view.id}`);
  const [competition, daily] = [competitionPage(view), dailyPage(view)];
  const page = competition ?? daily;
  if (page) {
    const hasResult = view.seat !== null && view.ending === "target";
    const label = competition ? "table.competition" : hasResult ? "result.daily" : "matches.daily";
    const back = linkButton(t(label), page, "primary");
    return [view.status === "finished" && !view.sealed && replay, back];
  }
  if (view.status === "aborted") return linkButton(t("new.title"), "#/new", "primary");
  return [replay, view.seat !== null && view.kind !== "tournament" && rematchButtons(match)];
}

/** @param {Api.View} view */
function ending(view) {
  if (view.called_off?.reason === "decided") return h("p", {}, t("called_off.decided"));
  if (view.ending === "aborted") {
    const why = whyCalledOff(view);
    return h("p", {}, why ? `${why} ${t("called_off.uncounted")}` : t("ending.aborted"));
  }
  if (view.ending === null || view.ending === "target" || view.ended_by === null) return null;
  const who = view.ended_by === view.seat ? "you" : "other";
  return h("p", {}, t(`ending.${view.ending}.${who}`, { name: seatName(view, view.ended_by) }));
}

/** @param {Api.View} view @param {Api.HandResult} result */
function sheet(view, { number, sides }) {
  const { previous } = view;
  return scoreSheet(view, sides, scoresAfter(view, number), previous?.number === number ? previous : undefined);
}

/** Why a match was called off, and because of whom. Undefined if that is not known. @param {Api.MatchSummary} match */
export function whyCalledOff({ called_off, seats, seat: mine }) {
  if (!called_off) return undefined;
  const { reason, seat } = called_off;
  if (seat === null) return maybe(`called_off.${reason}`);
  const name = seats[seat].reserved_name ?? playerName(seats[seat]);
  return maybe(`called_off.${reason}.${seat === mine ? "you" : "other"}`, { name });
}

/**
 * What a rated match did to my rating, once a worker has counted it.
 * @param {Api.View} view @param {AbortSignal} signal
 */
function ratingChange({ id, seat }, signal) {
  const element = h("p", { role: "status" });
  poll(`/matches/${id}/rating`, signal, (/** @type {Api.MatchRating} */ { changes }) => {
    const mine = changes.find((change) => change.seat === seat);
    if (!mine) return;
    const why = mine.reason && (maybe(`unrated.${mine.reason}`) ?? mine.detail);
    fill(
      element,
      why ||
        h(
          "b",
          { class: "rating-change" },
          t("rating.now", { rating: mine.after, change: signed(mine.change) }),
        ),
      !why && mine.early_win && mine.provisional && h("small", { class: "under" }, t("rating.early_win")),
    );
  }).catch(() => {});
  return element;
}
