// A league's fixtures, which are all there from the start and are played in any order.

import { t } from "../core/i18n.js";
import { tabs } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { empty } from "../ui/layout.js";
import { isMine, myEntry, roundName } from "./parts.js";
import { printLinks, tableDetails, takeBack } from "./round.js";
import { tables } from "./tables.js";

/** @import { LiveCompetition, Reader } from "./live-competition.js" */

/** @param {Reader} read */
export async function allRounds(read) {
  /** @type {Api.CompetitionRound[]} */
  const rounds = [];
  for (let query = "?limit=200"; query; ) {
    /** @type {Page<Api.CompetitionRound>} */
    const { results, next } = await read(`/rounds${query}`);
    rounds.push(...results);
    query = next ? new URL(next).search : "";
  }
  return rounds;
}

/** @param {LiveCompetition} live @param {Api.CompetitionRound[]} rounds @param {string | null} asked Which to show. */
export function fixturesPanel(live, rounds, asked) {
  const competition = live.shown;
  const { id, status, me } = competition;
  /** @type {Record<"mine" | "unplayed" | "all", (table: Api.CompetitionTable) => unknown>} */
  const filters = { mine: (table) => isMine(competition, table), unplayed: ({ done }) => !done, all: () => true };
  const views = /** @type {const} */ (["mine", "unplayed", "all"]).slice(myEntry(competition) ? 0 : 1);
  const usual = views[0] === "mine" && !me?.organiser ? "mine" : status === "running" ? "unplayed" : "all";
  const view = views.find((each) => each === asked) ?? usual;
  const shown = rounds
    .map((round) => ({ ...round, tables: round.tables.filter(filters[view]), byes: view === "all" ? round.byes : [] }))
    .filter((round) => round.tables.length + round.byes.length > 0);
  const all = rounds.flatMap((round) => round.tables);
  return h(
    "section",
    { class: "panel" },
    h("h2", { class: "unseen-text" }, t("competition.fixtures")),
    tabs(
      t("matches.filter"),
      views.map((each) => [t(`competition.fixtures.${each}`), `#/competition/${id}?tab=rounds&show=${each}`, each === view]),
    ),
    h("p", { class: "muted" }, t("competition.fixtures.played", { done: all.filter(({ done }) => done).length, total: all.length })),
    shown.map((round) => [
      h("h3", {}, roundName(competition, round.number)),
      tables(competition, round, (table) => tableDetails(live, round, table)),
    ]),
    !shown.length && empty("check", t("competition.none")),
    printLinks(competition, ""),
    takeBack(live, { ...rounds[0], tables: all }),
  );
}
