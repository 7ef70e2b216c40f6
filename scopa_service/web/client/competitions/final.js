// A knockout's final, as a room watches it.

import { t } from "../core/i18n.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { runningText, sides, watchLink } from "./tables.js";

/** @param {Api.CompetitionSummary} competition */
export const isAtFinal = ({ system, round, rounds, status }) =>
  system === "knockout" && round === rounds && status !== "cancelled";

/** @param {Api.Competition} competition @param {Api.CompetitionRound} round One that has its table. */
export function scoreboard(competition, round) {
  const [table] = round.tables;
  const state = table.dispute ? t("competition.disputed") : runningText(competition, table);
  return h(
    "div",
    { class: `final ${table.forfeited.length ? "forfeited" : ""}` },
    h("h2", {}, icon("trophy"), t("competition.final")),
    h("div", {}, sides(competition, round, table)),
    h("p", {}, state),
    watchLink(table, "gold"),
  );
}
