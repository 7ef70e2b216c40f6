// The entries of a season's finished evenings that are not all members, and putting them right.

import { get, post, request } from "../api/http.js";
import { day, t } from "../core/i18n.js";
import { entryName } from "../game/names.js";
import { button } from "../ui/controls.js";
import { ask, dialog } from "../ui/dialog.js";
import { h, isolated, range } from "../ui/dom.js";
import { section } from "../ui/layout.js";

/** @import { Followed } from "./followed.js" */

const [KEEP, ADD] = ["keep", "add"];

/** @param {Followed<Api.Season>} live @param {Api.Club} club */
export function unlistedPanel(live, club) {
  /** @param {Api.Evening} evening @param {string} name */
  const line = ({ id, date }, name) =>
    h(
      "li",
      { class: "row" },
      h("span", { class: "row-text" }, h("b", {}, isolated(entryName(name))), h("small", {}, day(date))),
      club.me?.staff &&
        !live.shown.finished &&
        button(t("unlisted.fix"), () => askWho(live, id, name), { class: "button small", "aria-label": `${t("unlisted.fix")} ${name}` }),
    );
  const lines = live.shown.competitions.flatMap((evening) => evening.unlisted.map((name) => line(evening, name)));
  return lines.length > 0 && section(t("unlisted.title"), h("p", { class: "muted" }, t("unlisted.text")), h("ul", { class: "rows entries" }, lines));
}

/** An entry is tied to members by its name, so this renames it. @param {Followed<Api.Season>} live @param {string} id @param {string} name */
async function askWho(live, id, name) {
  /** @type {[Api.Competition, Api.Club]} */
  const [evening, club] = await Promise.all([get(`/competitions/${id}`), get(`/clubs/${live.shown.club}`)]);
  const entry = evening.entries.find((each) => each.name === name);
  if (evening.play === "online") return void dialog(entryName(name), () => h("p", {}, t("unlisted.online")));
  if (!entry) return live.refresh();
  const entered = new Set(evening.entries.filter((each) => each !== entry).flatMap(({ members }) => members));
  const free = club.members.filter((member) => !entered.has(member.id));
  const parts = name.split(" & ");
  const typed = parts.length === evening.entry_size ? parts : [];
  const menus = range(evening.entry_size).map((place) => {
    const part = typed[place];
    const known = free.find((member) => member.name === part);
    const options = [
      !part && h("option", { value: "" }, "…"),
      part && !known && [h("option", { value: KEEP }, t("unlisted.keep")), h("option", { value: ADD }, t("unlisted.add"))],
      free.map((member) => h("option", { value: member.id, selected: member === known }, member.name)),
    ];
    return h(
      "div",
      { class: "field" },
      h("label", { for: `player-${place}` }, part ?? t("unlisted.player", { number: place + 1 })),
      h("select", { id: `player-${place}`, name: place, required: true }, options),
    );
  });
  /** @param {Record<string, string>} values */
  const save = async (values) => {
    const people = range(evening.entry_size).map((place) => free.find((member) => member.id === values[place])?.name ?? typed[place]);
    const renamed = people.join(" & ");
    if (renamed !== name) await request("PATCH", `/competitions/${id}/entries/${entry.id}`, { body: { name: renamed } });
    for (const [place, person] of people.entries()) if (values[place] === ADD) await post(`/clubs/${club.id}/members`, { name: person });
    await live.refresh();
  };
  ask(t("unlisted.fix"), t("club.save"), save, menus);
}
