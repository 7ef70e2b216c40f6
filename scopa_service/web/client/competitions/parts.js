// What several of the competitions' screens show.

import { decimal, moment, signed, t } from "../core/i18n.js";
import { terms } from "../game/names.js";
import { field, form } from "../ui/controls.js";
import { dialog } from "../ui/dialog.js";
import { h, isolated } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { tag } from "../ui/layout.js";

/** @import { Child } from "../ui/dom.js" */

/** @param {Api.CompetitionSummary} competition */
export const describe = (competition) =>
  [
    t(`competition.system.${competition.system}`),
    competition.duplicate && t("competition.duplicate"),
    competition.play === "cards" && t("competition.play.cards"),
    terms(competition.play === "cards" ? { rules: competition.rules } : competition),
  ]
    .filter(Boolean)
    .join(" · ");

/** @param {Api.CompetitionSummary} competition */
export const statusTag = ({ status }) => tag(t(`tournament.${status}`), status === "running" ? "gold" : "");

/** "Round 2 of 5", "Semi-finals". @param {Api.CompetitionSummary} competition @param {number} number */
export function roundName({ system, rounds }, number) {
  const last = /** @type {const} */ (["competition.final", "competition.semi_finals", "competition.quarter_finals"]);
  const name = system === "knockout" && rounds && last[rounds - number];
  return name ? t(name) : rounds ? t("competition.round_of", { number, rounds }) : t("competition.round", { number });
}

/** Where it stands, in a line. @param {Api.CompetitionSummary} competition */
export function progressText(competition) {
  const { status, round, winners, starts_at, next_round_at } = competition;
  if (status === "cancelled") return t("competition.cancelled");
  if (status === "finished") {
    const names = winners.map(({ name }) => name).join(", ");
    return names ? t("competition.winners", { names, count: winners.length }) : t("competition.no_winner");
  }
  const entries = t("competition.entry_count", { count: competition.entry_count });
  if (status === "waiting")
    return starts_at ? `${entries} · ${t("tournament.starts", { time: moment(starts_at) })}` : entries;
  const state = t(competition.round_in_play ? "competition.in_play" : "competition.over", {
    round: roundName(competition, round),
  });
  return next_round_at ? `${state} · ${t("competition.next_at", { time: moment(next_round_at) })}` : state;
}

/** @param {Api.CompetitionSummary} competition @param {number} points */
export const pointsText = ({ duplicate }, points) =>
  duplicate ? signed(points, 2) : decimal(points, Number.isInteger(points) ? 0 : 1);

/** @param {Api.Competition} competition */
export const myEntry = ({ entries, me }) => entries.find(({ id }) => id === me?.entry);

/** @param {{id: string, name: string}} competition @param {string} [query] */
export const backTo = ({ id, name }, query = "") =>
  h("p", { class: "lead" }, h("a", { href: `#/competition/${id}${query}` }, icon("back"), isolated(name)));

/**
 * A form in a dialog, which closes once the action has worked. What is being typed there outlives the
 * redrawing of the page behind it.
 * @param {string} title @param {string} label
 * @param {(values: Record<string, string>) => unknown} action It may return false to stay open.
 * @param {Child[]} fields
 */
export function ask(title, label, action, ...fields) {
  dialog(title, (close) =>
    form(label, async (values) => (await action(values)) === false || close(), fields),
  );
}

/**
 * @param {string} label @param {string} name @param {number | null | undefined} value
 * @param {number} min @param {number} max @param {string} [help]
 */
export const numberField = (label, name, value, min, max, help) =>
  field(label, { name, value, min, max, type: "number", inputmode: "numeric", required: true }, help);
