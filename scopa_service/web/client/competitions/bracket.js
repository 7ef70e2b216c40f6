import { t } from "../core/i18n.js";
import { h, isolated, spoken } from "../ui/dom.js";
import { roundName } from "./parts.js";

/** A column for each round, in which a tie stands between the two that feed it. @param {Competition} competition @param {Bracket} bracket */
export function bracket(competition, { rounds, names }) {
  /** @param {Tie} tie */
  const sides = ({ entries, scores, through, bye }) =>
    entries.map((entry, side) =>
      h(
        "span",
        { class: `side ${entry && entry === through ? "won" : ""}` },
        entry ? isolated(names[entry]) : h("i", { class: "muted" }, bye ? t("club.bye") : "…"),
        entry && entry === through && spoken(t("club.through")),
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
    { class: "scrolls bracket", tabindex: 0, role: "group", "aria-label": t("club.bracket") },
    columns,
  );
}
