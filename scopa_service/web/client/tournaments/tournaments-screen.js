import { get } from "../api/http.js";
import { competitionLists } from "../competitions/lists.js";
import { day, t } from "../core/i18n.js";
import { load, save } from "../core/storage.js";
import { every } from "../core/timers.js";
import { tournamentTabs } from "../site/tournament-tabs.js";
import { linkButton, progress, toggle } from "../ui/controls.js";
import { h, isolated } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { empty, page, paged, row, section } from "../ui/layout.js";
import { describe, isLive, playedText, statusTag } from "./parts.js";

const REFRESH_MS = 3000;
const IDLE_TURNS = 5; // with none under way, it looks for a new one this much less often

/** `#/tournaments` is for people, and `#/tournaments/bots` has all that concerns bots. @param {Route} route */
export async function tournamentsScreen({ id, signal }) {
  const tab = id === "bots" ? id : "competitions";
  const content = tab === "bots" ? await bots(signal) : await competitionLists();
  return page(t("nav.tournaments"), "medium", tournamentTabs(tab), content);
}

/** @param {AbortSignal} signal */
async function bots(signal) {
  const meet = toggle(t("tournaments.bots.meet"), t("tournaments.bots.meet.help"), load("bot-accounts") ?? false, (allowed) =>
    save("bot-accounts", allowed),
  );
  return [
    h(
      "div",
      { class: "actions even" },
      linkButton(t("bots.title"), "#/bots"),
      linkButton(t("tournaments.bots.ranks"), "#/leaderboards?pool=bots"),
      linkButton(t("live.bots"), "#/live?bots"),
    ),
    h("div", { class: "panel" }, meet),
    await botTournaments(signal),
  ];
}

/** @param {AbortSignal} signal */
async function botTournaments(signal) {
  /** @type {Page<Api.TournamentSummary>} */
  const first = await get("/tournaments");
  const lead = h("p", { class: "muted" }, t("tournaments.lead"));
  const list = h("ul", { class: "rows" });
  const more = paged(list, first, entry);
  const none = h("div", { hidden: first.results.length > 0 }, empty("trophy", t("tournaments.empty")));

  let live = first.results.some(isLive);
  let turns = 0;
  async function refresh() {
    /** @type {Page<Api.TournamentSummary>} */
    const { results } = await get("/tournaments");
    live = results.some(isLive);
    none.hidden = results.length > 0;
    // Rows change in place, so that the focus and the further pages stay.
    for (const each of results.reverse()) {
      const shown = list.querySelector(`[href="#/tournament/${each.id}"]`);
      shown?.querySelector(".row-text small")?.replaceChildren(detail(each));
      shown?.querySelector(".row-end")?.replaceChildren(...state(each));
      if (!shown) list.prepend(entry(each));
    }
  }
  every(REFRESH_MS, signal, () => (live || ++turns % IDLE_TURNS === 0) && refresh().catch(() => {}));
  return section(t("competition.bots"), lead, none, list, more);
}

/** @param {Api.TournamentSummary} tournament */
const detail = (tournament) =>
  `${describe(tournament)} · ${day(tournament.started_at ?? tournament.starts_at)}`;

/** @param {Api.TournamentSummary} tournament */
const entry = (tournament) =>
  row(
    `#/tournament/${tournament.id}`,
    h("span", { class: "avatar" }, icon("trophy")),
    isolated(tournament.name),
    detail(tournament),
    state(tournament),
  );

/** @param {Api.TournamentSummary} tournament */
function state(tournament) {
  const { played, total } = tournament.progress;
  return tournament.status === "running"
    ? [statusTag(tournament), progress(playedText(tournament), played, total)]
    : [statusTag(tournament)];
}
