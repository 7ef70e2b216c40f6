// A club's members, and adding to them.

import { listed, t } from "../core/i18n.js";
import { kept } from "../core/place.js";
import { playerName } from "../game/names.js";
import { askPasted, numbered } from "../pasting/paste.js";
import { button, form, iconButton, linkButton } from "../ui/controls.js";
import { ask } from "../ui/dialog.js";
import { fill, h, isolated, refill } from "../ui/dom.js";
import { empty, section, tag } from "../ui/layout.js";
import { NAME_LENGTH, memberMenu } from "./member-menu.js";
import { nameField, recordOf } from "./parts.js";
import { matching, searchField } from "./search.js";

/** @import { Followed } from "./followed.js" */

const WORTH_SEARCHING = 10;

/** The search field is made once, so that a change in the club does not disturb the typing. @param {Followed<Api.Club>} live */
export function rosterSection(live) {
  const place = kept();
  const search = searchField(t("ticking.search"), draw);
  search.input.value = place.search ?? "";
  const [actions, list] = [h("div", { class: "stack" }), h("div", { class: "stack" })];

  function draw() {
    const { id, members, seasons, me } = live.shown;
    const found = matching(members, (place.search = search.input.value));
    search.element.hidden = members.length < WORTH_SEARCHING && !place.search;
    refill(
      actions,
      me?.staff && [
        h(
          "div",
          { class: "actions even" },
          button(t("roster.paste"), () => askNames(live), { class: `button ${members.length ? "" : "primary"}`, "data-key": "paste" }),
          button(t("roster.add"), () => askName(live), { "data-key": "add" }),
        ),
        members.length > 0 && !seasons.length && linkButton(t("roster.next"), `#/club/${id}?tab=seasons`, "primary"),
      ],
    );
    refill(
      list,
      found.length
        ? h("ul", { class: "rows roster" }, found.map((member) => line(live, member)))
        : empty("people", t(members.length ? "roster.no_match" : me?.staff ? "roster.empty.staff" : "roster.empty")),
    );
  }
  return { element: section(t("club.tab.members"), actions, search.element, list), draw };
}

/** @param {Followed<Api.Club>} live @param {Api.ClubMember} member */
function line(live, member) {
  const { id, me } = live.shown;
  const { name, player } = member;
  const open = () => memberMenu(live.shown, member, () => live.refresh());
  return h(
    "li",
    { class: "row" },
    h(
      "a",
      { class: "row-text", href: recordOf(member.id, id) },
      h("b", {}, isolated(name)),
      me?.staff && player && h("small", {}, t("member.claimed_by", { name: playerName(player) })),
    ),
    member.id === me?.member && tag(t("seat.you"), "good"),
    me?.staff && iconButton("settings", t("member.change", { name }), open, { "data-key": member.id }),
  );
}

/** Stays open, for the next name. @param {Followed<Api.Club>} live */
function askName(live) {
  const name = nameField("", NAME_LENGTH);
  const added = h("p", { class: "muted", role: "status" });
  /** @param {Record<string, string>} values */
  async function add(values) {
    fill(added, t("roster.added", { name: (await live.change("POST", "/members", values)).name }));
    name.closest("form")?.reset();
    name.querySelector("input")?.focus();
    return false;
  }
  ask(t("roster.add"), t("roster.add.yes"), add, name, added);
}

/** @param {Followed<Api.Club>} live */
function askNames(live) {
  /** @param {Api.PastedNames} read @param {() => unknown} add */
  function preview(read, add) {
    const known = read.names.filter((name) => !read.new.includes(name));
    if (!read.new.length) return h("p", {}, t("roster.paste.known"));
    return [
      numbered(read.new),
      known.length > 0 && h("p", { class: "muted" }, t("roster.paste.skipped", { names: listed(known) })),
      form(t("roster.paste.add", { count: read.new.length }), add),
    ];
  }
  askPasted({
    title: t("roster.paste"),
    label: t("roster.paste.label"),
    live,
    path: "/members/paste",
    twoColumns: t("roster.paste.two"),
    preview,
  });
}
