import { get } from "../api/http.js";
import { t } from "../core/i18n.js";
import { rankMark } from "../ratings/parts.js";
import { button, linkButton, tabs } from "../ui/controls.js";
import { h, isolated, refill } from "../ui/dom.js";
import { empty, grid, page, section, tag } from "../ui/layout.js";
import { calendarPanel } from "./calendar.js";
import { askRepeat, lastPlayed } from "./evening.js";
import { Followed } from "./followed.js";
import { pointsText, recordOf, retitle, unlessClosed, upTo } from "./parts.js";
import { nextEvening, progressText } from "./progress.js";
import { scoringRules, seasonPanels } from "./season-settings.js";
import { unlistedPanel } from "./unlisted.js";

const TABS = /** @type {const} */ (["standings", "calendar", "more"]);

/** `#/season/ID?tab=calendar`, and `?key=K` in a private club's link. */
export const seasonScreen = unlessClosed(async ({ id, query, signal }) => {
  /** @type {Followed<Api.Season>} */
  const live = new Followed(`/seasons/${id}`, signal);
  await live.load();
  /** @type {Api.Club} */
  const club = await get(`/clubs/${live.shown.club}`);
  const tab = TABS.find((each) => each === query.get("tab")) ?? "standings";
  const [steps, content] = [h("div", { class: "panel" }), h("div", { class: "stack" })];
  const links = tabs(
    t("season.tabs"),
    TABS.map((each) => [t(`season.tab.${each}`), `#/season/${id}?tab=${each}`, each === tab]),
  );
  const shown = page("", "medium", upTo(`#/club/${club.id}`, club.name), live.lost, steps, links, content);
  const panels = { standings: standingsPanel, calendar: calendarPanel, more: seasonPanels };
  live.follow(() => {
    retitle(shown, live.shown.name);
    refill(steps, nextStep(live.shown, club));
    refill(content, panels[tab](live, club));
  });
  return shown;
});

/** The evening that matters now, and for the staff the way to the next. @param {Api.Season} season @param {Api.Club} club */
function nextStep(season, { me }) {
  const { id, finished, competitions } = season;
  const [next, last] = [nextEvening(season), lastPlayed(competitions)];
  const repeat = (/** @type {Api.Evening} */ like) =>
    button(t("evening.repeat"), () => askRepeat(like.id, competitions), { class: "button primary", "data-key": "repeat" });
  return [
    h("p", { class: "progress-line" }, h("b", {}, progressText(season)), finished && tag(t("season.finished"))),
    next
      ? linkButton(t("season.to_evening"), `#/competition/${next.id}`, "primary")
      : me?.staff &&
        !finished &&
        h("div", { class: "actions even" }, last && repeat(last), linkButton(t("season.new_evening"), `#/organise?season=${id}`, last ? "" : "primary")),
  ];
}

/** @param {Followed<Api.Season>} live @param {Api.Club} club */
function standingsPanel(live, club) {
  const { standings } = live.shown;
  const mine = standings.find(({ member }) => member === club.me?.member);
  /** @param {Api.SeasonStanding} row */
  const line = (row) =>
    h(
      "tr",
      { "aria-current": row === mine && "true" },
      h("td", {}, rankMark(row.rank)),
      h("th", { scope: "row" }, h("a", { href: recordOf(row.member, club.id), "data-key": row.member }, isolated(row.name))),
      h("td", {}, row.played),
      h("td", {}, h("b", {}, pointsText(row.points))),
    );
  const headings = ["#", t("field.name"), t("season.played"), t("season.points")];
  return [
    section(
      t("season.tab.standings"),
      mine && linkButton(t("season.mine", { rank: mine.rank, points: pointsText(mine.points) }), recordOf(mine.member, club.id)),
      standings.length
        ? [
            h("p", { class: "muted" }, t("season.tap")),
            grid(t("season.tab.standings"), headings, h("tbody", {}, standings.map(line)), "ranked season-places"),
          ]
        : empty("ranks", t("season.no_standings")),
      scoringRules(live.shown),
    ),
    unlistedPanel(live, club),
  ];
}
