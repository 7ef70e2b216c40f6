import { get } from "../api/http.js";
import { day, t } from "../i18n.js";
import { describe, isLive, playedText, statusTag } from "../ladder/tournament-parts.js";
import { row } from "../match-row.js";
import { progress } from "../ui/controls.js";
import { every, h, isolated } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { empty, page, paged } from "../ui/layout.js";

const REFRESH_MS = 3000;

/** @param {Route} route */
export default async function tournaments({ signal }) {
  /** @type {Page<TournamentSummary>} */
  const first = await get("/tournaments");
  const lead = h("p", { class: "lead" }, t("tournaments.lead"));
  if (!first.results.length)
    return page(
      t("nav.tournaments"),
      "medium",
      lead,
      h("div", { class: "panel" }, empty("trophy", t("tournaments.empty"))),
    );
  const list = h("ul", { class: "rows" });
  const more = paged(list, first, entry);

  let live = first.results.some(isLive);
  async function refresh() {
    /** @type {Page<TournamentSummary>} */
    const { results } = await get("/tournaments");
    live = results.some(isLive);
    // Only the end of each row changes, so that the focus and the further pages stay.
    for (const each of results)
      list.querySelector(`[href="#/tournament/${each.id}"] .row-end`)?.replaceChildren(...state(each));
  }
  every(REFRESH_MS, signal, () => live && refresh().catch(() => {}));
  return page(t("nav.tournaments"), "medium", lead, h("div", { class: "panel" }, list, more));
}

/** @param {TournamentSummary} tournament */
const entry = (tournament) =>
  row(
    `#/tournament/${tournament.id}`,
    h("span", { class: "avatar" }, icon("trophy")),
    isolated(tournament.name),
    `${describe(tournament)} · ${day(tournament.starts_at)}`,
    state(tournament),
  );

/** @param {TournamentSummary} tournament */
function state(tournament) {
  const { played, total } = tournament.progress;
  return tournament.status === "running"
    ? [statusTag(tournament), progress(playedText(tournament), played, total)]
    : [statusTag(tournament)];
}
