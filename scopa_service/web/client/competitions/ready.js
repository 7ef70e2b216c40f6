// In an online league, a match is dealt once all its players say that they are ready.

import { ROOT, credentials, me } from "../api/http.js";
import { listed, t } from "../core/i18n.js";
import { every } from "../core/timers.js";
import { playerName } from "../game/names.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { ignoreSecondTap } from "../ui/second-tap.js";
import { isMine, named, roundName, sideNames } from "./parts.js";

/** @import { LiveCompetition } from "./live-competition.js" */

const RENEW_MS = 10_000;

/** The paths of the tables that I wait at, as the page last showed them. @type {WeakMap<LiveCompetition, string[]>} */
const waits = new WeakMap();

/** @param {Api.CompetitionTable} table */
const amReady = ({ ready }) => ready.includes(me()?.id ?? "");

/** @param {Api.CompetitionRound} round @param {Api.CompetitionTable} table */
const pathOf = (round, table) => `/rounds/${round.number}/tables/${table.number}/ready`;

/** @param {Api.Competition} competition @param {Api.CompetitionTable} table */
function awaitsMe(competition, table) {
  const { league, play, status } = competition;
  return league && play === "online" && status === "running" && !table.done && !table.match && isMine(competition, table);
}

/** Only while the page is in sight, so that nobody is dealt a match while away. @param {LiveCompetition} live @param {AbortSignal} signal */
export function stayReady(live, signal) {
  /** @param {string} method */
  const say = (method, paths = waits.get(live) ?? []) =>
    Promise.allSettled(paths.map((path) => fetch(ROOT + live.path + path, { method, headers: credentials(), keepalive: true })));
  /** @type {string[] | undefined} */
  let resumed;
  function followSight() {
    if (document.hidden) resumed = waits.get(live);
    say(document.hidden ? "DELETE" : "PUT", resumed);
  }
  every(RENEW_MS, signal, () => say("PUT"));
  addEventListener("visibilitychange", followSight, { signal });
  addEventListener("pagehide", () => say("DELETE"), { signal });
  // Another tab of the same page goes on waiting.
  signal.addEventListener("abort", () => location.hash.startsWith(`#/competition/${live.shown.id}`) || say("DELETE"));
}

/** @param {LiveCompetition} live @param {Api.CompetitionRound} round @param {Api.CompetitionTable} table */
export function readyButton(live, round, table, place = "") {
  if (!awaitsMe(live.shown, table) || live.shown.me?.match) return null;
  const ready = amReady(table);
  async function say() {
    waits.delete(live);
    await live.change(ready ? "DELETE" : "PUT", pathOf(round, table));
    ignoreSecondTap(document.body);
  }
  const label = t(ready ? "competition.ready.no" : "competition.ready");
  return button(label, say, {
    class: `button small ${ready ? "" : "primary"}`,
    "aria-label": `${label}: ${roundName(live.shown, round.number)}`,
    "data-key": `ready-${place}${round.number}`,
  });
}

/** Who is waiting for whom, if anyone is. @param {Api.Competition} competition @param {Api.CompetitionTable} table */
export function readyText({ entries }, table) {
  if (table.match || !table.ready.length) return null;
  const players = entries.filter(({ id }) => table.entries.includes(id)).flatMap((entry) => entry.players);
  /** @param {boolean} ready */
  const names = (ready) => listed(players.filter(({ id }) => table.ready.includes(id) === ready).map(playerName));
  return t("competition.ready.waiting", { ready: names(true), awaited: names(false) || "…", count: table.ready.length });
}

/** My fixtures at which somebody is waiting. @param {LiveCompetition} live @param {Api.CompetitionRound[]} rounds */
export function myWaits(live, rounds) {
  waits.set(live, rounds.flatMap((round) => round.tables.filter(amReady).map((table) => pathOf(round, table))));
  return rounds.flatMap((round) =>
    round.tables
      .filter((table) => awaitsMe(live.shown, table) && table.ready.length > 0)
      .map((table) => {
        const [home, away] = sideNames(round, table);
        return h(
          "div",
          { class: "uncounted stack waiting-at" },
          h("p", {}, h("b", {}, named(home), " – ", named(away)), h("br"), readyText(live.shown, table)),
          amReady(table) && h("small", {}, t("competition.ready.help")),
          readyButton(live, round, table, "top"),
        );
      }),
  );
}
