import { get } from "../api/http.js";
import { t } from "../core/i18n.js";
import { go } from "../core/navigation.js";
import { button, linkButton, tabs } from "../ui/controls.js";
import { fill, h, isolated, refill } from "../ui/dom.js";
import { empty, page, row, section, tag } from "../ui/layout.js";
import { eveningList } from "./calendar.js";
import { clubPanels, sizeAndKind } from "./club-settings.js";
import { askRepeat, lastPlayed } from "./evening.js";
import { Followed } from "./followed.js";
import { recordOf, retitle, unlessClosed } from "./parts.js";
import { rosterSection } from "./roster.js";
import { askSeason, countingRule } from "./season-settings.js";

const TABS = /** @type {const} */ (["seasons", "members", "more"]);

/** `#/club/ID?tab=members`, and `?key=K` in a private club's link. */
export const clubScreen = unlessClosed(async ({ id, query, signal }) => {
  /** @type {Followed<Api.Club>} */
  const live = new Followed(`/clubs/${id}`, signal);
  await live.load();
  // A new club needs its names first.
  const usual = live.shown.me?.staff && !live.shown.members.length && !live.shown.seasons.length ? "members" : "seasons";
  const tab = TABS.find((each) => each === query.get("tab")) ?? usual;
  const [lead, about, content] = [h("p", { class: "lead" }), h("div", { class: "stack" }), h("div", { class: "stack" })];
  const roster = tab === "members" ? rosterSection(live) : null;
  /** @type {Api.Evening[]} */
  const evenings = tab === "seasons" ? (await get(`${live.path}/competitions`)).results : [];
  const links = tabs(
    t("club.tabs"),
    TABS.map((each) => [t(`club.tab.${each}`), `#/club/${id}?tab=${each}`, each === tab]),
  );
  const shown = page("", "medium", lead, live.lost, about, links, roster?.element ?? content);
  live.follow(() => {
    const { name, description, me } = live.shown;
    retitle(shown, name);
    fill(lead, sizeAndKind(live.shown));
    refill(
      about,
      description && h("p", { class: "as-written", dir: "auto" }, description),
      me?.member && linkButton(t("member.mine"), recordOf(me.member, id), "primary"),
    );
    if (roster) roster.draw();
    else refill(content, tab === "more" ? clubPanels(live) : [seasons(live), otherEvenings(live.shown, evenings)]);
  });
  return shown;
});

/** @param {Followed<Api.Club>} live */
function seasons(live) {
  const { seasons, me } = live.shown;
  /** @param {unknown} body */
  const make = async (body) => go(`#/season/${(await live.change("POST", "/seasons", body)).id}`);
  const ask = () => askSeason(t("season.new"), t("club.create"), { ...seasons[0], name: "" }, make);
  const rows = seasons.map((season) =>
    row(`#/season/${season.id}`, null, isolated(season.name), countingRule(season), season.finished && tag(t("season.finished"))),
  );
  return section(
    t("club.tab.seasons"),
    seasons.length ? h("ul", { class: "rows" }, rows) : empty("ranks", t(me?.staff ? "club.no_seasons.staff" : "club.no_seasons")),
    me?.staff && button(t("season.new"), ask, { class: `button ${seasons.length ? "" : "primary"}`, "data-key": "season" }),
  );
}

/** @param {Api.Club} club @param {Api.Evening[]} evenings */
function otherEvenings(club, evenings) {
  const last = lastPlayed(evenings);
  return (
    (club.me?.staff || evenings.length > 0) &&
    section(
      t("club.evenings"),
      evenings.length ? eveningList(club, [...evenings].reverse()) : h("p", { class: "muted" }, t("club.evenings.help")),
      club.me?.staff &&
        h(
          "div",
          { class: "actions even" },
          last && button(t("evening.repeat"), () => askRepeat(last.id, evenings), { "data-key": "repeat" }),
          linkButton(t("club.evenings.new"), `#/organise?club=${club.id}`),
        ),
    )
  );
}
