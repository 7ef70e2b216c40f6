import { get } from "../api/http.js";
import { t } from "../core/i18n.js";
import { preferences } from "../core/preferences.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { grid, page } from "../ui/layout.js";
import { backTo, named, roundName, scoreText } from "./parts.js";

/** `#/pairings/ID?round=2`: a sheet to write the scores on, and one to find one's table by. @param {Route} route */
export async function pairingsScreen({ id, query }) {
  /** @type {Api.Competition} */
  const competition = await get(`/competitions/${id}`);
  /** @type {Api.CompetitionRound} */
  const round = await get(`/competitions/${id}/rounds/${Number(query.get("round")) || competition.round}`);
  const { number, tables, byes, names } = round;
  const byTable = tables.map((table) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, table.number),
      table.entries.map((entry, side) => [
        h("td", {}, named(names[entry])),
        h("td", { class: "box" }, scoreText(table, side)),
      ]),
    ),
  );
  const places = [
    ...tables.flatMap((table) => table.entries.map((entry) => [names[entry], String(table.number)])),
    ...byes.map((entry) => [names[entry], t("competition.bye")]),
  ].sort(([one], [other]) => one.localeCompare(other, preferences.language));
  const byName = places.map(([name, place]) =>
    h("tr", {}, h("th", { scope: "row" }, named(name)), h("td", {}, place)),
  );
  const side = [t("field.name"), t("competition.points")];
  return page(
    roundName(competition, number),
    "medium pairings",
    backTo(competition, `?tab=rounds&round=${number}`),
    button(t("competition.print.now"), () => print(), { class: "button primary" }),
    h("h2", {}, t("competition.by_table")),
    grid(t("competition.by_table"), [t("competition.table"), ...side, ...side], h("tbody", {}, byTable), "by-table"),
    h("h2", {}, t("competition.by_name")),
    grid(t("competition.by_name"), [t("field.name"), t("competition.table")], h("tbody", {}, byName)),
  );
}
