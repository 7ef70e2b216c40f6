import { get, me } from "../api/http.js";
import { day, t } from "../core/i18n.js";
import { go, redraw } from "../core/navigation.js";
import { entryName } from "../game/names.js";
import { service } from "../site/service.js";
import { button, linkButton } from "../ui/controls.js";
import { fill, h, isolated } from "../ui/dom.js";
import { empty, facts, grid, page, section, tag } from "../ui/layout.js";
import { memberMenu, showCode } from "./member-menu.js";
import { pointsText, recordOf, unlessClosed, upTo } from "./parts.js";
import { scoringRules } from "./season-settings.js";

/** `#/member/ID?club=ID`: a member's record. */
export const memberScreen = unlessClosed(async ({ id, query }) => {
  const path = `/clubs/${query.get("club")?.match(/^[\w-]+$/)?.[0] ?? "-"}`;
  /** @type {[Api.Club, Api.MemberRecord | null]} */
  const [club, record] = await Promise.all([
    get(path),
    get(`${path}/members/${id}`).catch((error) => (error.status === 404 ? null : Promise.reject(error))),
  ]);
  const roster = `#/club/${club.id}?tab=members`;
  if (!record) return page(t("missing.title"), "narrow", empty("person", t("member.gone"), linkButton(t("club.tab.members"), roster, "primary")));
  const mine = club.me?.member === id;
  /** @param {import("./member-menu.js").Change} [done] @param {Api.ClubMember} [kept] */
  function after(done, kept) {
    if (done === "merge" && kept) go(recordOf(kept.id, club.id), { replace: true });
    else if (done && !club.me?.staff) go("#/clubs", { replace: true });
    else if (done === "erase") go(roster, { replace: true });
    else if (done) redraw();
  }
  return page(
    record.name,
    "medium",
    upTo(`#/club/${club.id}`, club.name),
    mine && me()?.kind === "guest" && registering(),
    record.seasons.length
      ? record.seasons.map((each) => seasonPanel(each, club.seasons.find((season) => season.id === each.season), record.name))
      : h("div", { class: "panel" }, empty("ranks", t("member.no_results"))),
    (mine || club.me?.staff) &&
      !record.erased &&
      h(
        "div",
        { class: "actions even" },
        record.code && button(t("member.link"), () => showCode(club, record)),
        button(t("member.options"), () => memberMenu(club, record, after)),
      ),
  );
});

function registering() {
  const slot = h("div", { class: "stack" });
  const register = linkButton(t("account.register"), "#/account/register", "primary");
  const offer = h("div", { class: "panel" }, h("p", {}, t("member.keep")), register);
  service().then(({ registration_open }) => fill(slot, registration_open && offer), () => {});
  return slot;
}

/** @param {Api.MemberSeason} part @param {Api.SeasonSummary | undefined} season @param {string} member Their name. */
function seasonPanel({ name, rank, points, won, results }, season, member) {
  const counted = results.filter((result) => result.counted);
  const headings = [t("member.evening"), t("member.place"), ...(season ? [t("season.points")] : [])];
  const rows = results.map((result) => line(result, member));
  return section(
    name ?? t("club.evenings"),
    won && h("p", {}, tag(t("member.won"), "gold")),
    season &&
      facts([
        [t("member.place"), rank ?? "–"],
        [t("season.points"), pointsText(points ?? 0)],
        [t("season.played"), results.length],
      ]),
    grid(name ?? t("club.evenings"), headings, h("tbody", {}, rows), "record"),
    season && [
      counted.length > 1 &&
        h("p", { class: "sum" }, `${counted.map((each) => pointsText(each.points ?? 0)).join(" + ")} = `, h("b", {}, pointsText(points ?? 0))),
      scoringRules(season),
      linkButton(t("member.to_season"), `#/season/${season.id}`),
    ],
  );
}

/** @param {Api.MemberResult} result @param {string} member */
function line({ competition, name, date, entry_name, rank, of, points, counted }, member) {
  return h(
    "tr",
    {},
    h(
      "th",
      { scope: "row" },
      h("a", { href: `#/competition/${competition}` }, day(date).replaceAll("\u00a0", " ")),
      h("small", { class: "under" }, isolated(name), entry_name !== member && [" · ", isolated(entryName(entry_name))]),
    ),
    h("td", {}, t("member.place_of", { rank, of })),
    points !== null &&
      h("td", {}, counted ? h("b", {}, pointsText(points)) : [h("s", {}, pointsText(points)), h("small", { class: "under" }, t("member.dropped"))]),
  );
}
