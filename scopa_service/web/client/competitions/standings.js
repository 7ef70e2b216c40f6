import { signed, t } from "../core/i18n.js";
import { rankMark } from "../ratings/parts.js";
import { h, isolated, spoken } from "../ui/dom.js";
import { grid, tag } from "../ui/layout.js";
import { pointsText, roundName } from "./parts.js";

/** A table for each group. @param {Api.Competition} competition */
export function standings(competition) {
  const { system, groups } = competition;
  const figures =
    system === "knockout"
      ? [t("competition.reached")]
      : [t("competition.points"), t("competition.opponents_points"), t("competition.difference")];
  return [...new Set(competition.standings.map((row) => row.group))].map((group) => {
    const title = groups > 1 && group && t("competition.group", { number: group });
    const rows = competition.standings.filter((row) => row.group === group);
    const body = h(
      "tbody",
      {},
      rows.map((row) => line(competition, row)),
    );
    return [
      title && h("h3", {}, title),
      grid(title || t("tournament.standings"), ["#", t("field.name"), ...figures], body, "ranked places"),
    ];
  });
}

/** @param {Api.Competition} competition @param {Api.CompetitionStanding} row */
function line(competition, row) {
  const { wins, draws, losses, byes, decided_by } = row;
  const played = competition.standings.some((each) => each.wins + each.draws + each.losses > 0);
  const notes = [
    t("competition.record", { wins, draws, losses }),
    byes > 0 && t("competition.byes", { count: byes }),
    played && decided_by && t(`competition.decided.${/** @type {TieBreak} */ (decided_by)}`),
  ];
  /** @param {typeof decided_by} column @param {string} text */
  const tieBreak = (column, text) => h("td", {}, column === decided_by ? h("mark", {}, text) : text);
  return h(
    "tr",
    { "aria-current": row.entry === competition.me?.entry && "true" },
    h("td", {}, rankMark(played ? row.rank : null)),
    h(
      "th",
      { scope: "row" },
      isolated(row.name),
      row.withdrawn && [" ", tag(t("competition.withdrawn"))],
      h("small", { class: "under" }, notes.filter(Boolean).join(" · ")),
    ),
    competition.system === "knockout"
      ? h("td", {}, reached(competition, row.reached))
      : [
          h("td", {}, h("b", {}, pointsText(competition, row.points))),
          tieBreak("opponents_points", pointsText(competition, row.opponents_points)),
          tieBreak("difference", signed(row.difference)),
        ],
  );
}

/** @param {Api.Competition} competition @param {number | null} round */
function reached(competition, round) {
  if (!round) return "–";
  return round > (competition.rounds ?? round) ? t("competition.winner") : roundName(competition, round);
}

/** How the order comes about. @param {Api.Competition} competition */
export const explanation = ({ system, duplicate }) =>
  h(
    "p",
    { class: "muted" },
    system === "knockout"
      ? t("competition.order.knockout")
      : `${t(duplicate ? "competition.order.duplicate" : "competition.order.points")} ${t("competition.order.ties")}`,
  );

/** A column for each round, in which a tie stands between the two that feed it. @param {Api.Competition} competition @param {Api.Bracket} bracket */
export function bracket(competition, { rounds, names }) {
  /** @param {Api.Tie} tie */
  const sides = ({ entries, scores, through, bye }) =>
    entries.map((entry, side) =>
      h(
        "span",
        { class: `side ${entry && entry === through ? "won" : ""}` },
        entry ? isolated(names[entry]) : h("i", { class: "muted" }, bye ? t("competition.bye") : "…"),
        entry && entry === through && spoken(t("competition.through")),
        h("b", {}, scores?.[side]),
      ),
    );
  const columns = rounds.map(({ number, ties }) =>
    h(
      "div",
      {},
      h("h3", { class: "team" }, roundName(competition, number)),
      h(
        "ol",
        {},
        ties.map((tie) =>
          h("li", {}, h(tie.match ? "a" : "div", { href: tie.match && `#/match/${tie.match}` }, sides(tie))),
        ),
      ),
    ),
  );
  return h(
    "div",
    { class: "scrolls bracket", tabindex: 0, role: "group", "aria-label": t("competition.bracket") },
    columns,
  );
}
