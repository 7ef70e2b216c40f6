// The list of entries, and what organisers and players do to one.

import { me } from "../api/http.js";
import { rosterPanel } from "../clubs/ticking.js";
import { t } from "../core/i18n.js";
import { playerName } from "../game/names.js";
import { askList } from "../pasting/paste.js";
import { playerLink } from "../ratings/parts.js";
import { button, field, iconButton } from "../ui/controls.js";
import { ask, confirm, dialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { empty, section, tag } from "../ui/layout.js";
import { invitation } from "./invite.js";
import { isOver } from "./live-competition.js";
import { myEntry, named, numberField } from "./parts.js";

/** @import { LiveCompetition } from "./live-competition.js" */

/** @param {Api.Competition} competition */
const singles = ({ entries }) => entries.filter(({ complete, withdrawn }) => !complete && !withdrawn);

/** @param {LiveCompetition} live */
export function entriesPanel(live) {
  const { entries, me, play, entries_open } = live.shown;
  const organising = me?.organiser && !isOver(live.shown);
  const mine = myEntry(live.shown);
  const pairUp = async () =>
    (await confirm(t("competition.pair_up"), t("competition.pair_up.text"), t("competition.pair_up"))) &&
    live.change("POST", "/pairs", {});
  return section(
    t("competition.entries"),
    organising && live.club && rosterPanel(live, live.club),
    organising &&
      h(
        "div",
        { class: "actions even" },
        play === "cards" &&
          entries_open && [
            button(t("competition.add"), () => askName(live), { "data-key": "add" }),
            button(t("competition.paste"), () => askList(live), { "data-key": "paste" }),
          ],
        singles(live.shown).length > 1 && button(t("competition.pair_up"), pairUp, { "data-key": "pair-up" }),
      ),
    entries.length
      ? h(
          "ol",
          { class: "rows entries" },
          entries.map((entry, index) => entryRow(live, entry, index + 1, entry === mine)),
        )
      : empty("people", t("competition.no_entries")),
  );
}

/** @param {LiveCompetition} live @param {Api.CompetitionEntry} entry @param {number} place @param {boolean} mine */
function entryRow(live, entry, place, mine) {
  const { me, groups } = live.shown;
  const over = isOver(live.shown);
  const label = t("competition.change_entry", { name: entry.name });
  const notes = [
    groups > 1 && entry.group && tag(t("competition.group", { number: entry.group })),
    mine && tag(t("seat.you"), "good"),
    entry.withdrawn
      ? tag(t(entry.withdrawn_because === "no_show" ? "competition.absent" : "competition.withdrawn"))
      : !entry.complete && tag(t("competition.single"), "gold"),
  ];
  return h(
    "li",
    { class: "row" },
    h("span", { class: "rank" }, entry.seed ?? place),
    h(
      "span",
      { class: "row-text" },
      h("b", {}, named(entry.name)),
      h(
        "small",
        { class: "entry-players" },
        entry.players.map((player) => h("span", {}, playerLink(player))),
        notes,
      ),
    ),
    (me?.organiser || (entry.id === me?.entry && !over)) &&
      iconButton("settings", label, () => entryMenu(live, entry), { "data-key": entry.id }),
  );
}

/** @param {LiveCompetition} live @param {Api.CompetitionEntry} entry */
export function entryMenu(live, entry) {
  const { me: part, status, entries } = live.shown;
  const { name, players, code } = entry;
  const path = `/entries/${entry.id}`;
  const seed = () =>
    ask(
      t("competition.seed"),
      t("competition.save"),
      (values) => live.change("PATCH", path, { seed: Number(values.seed) }),
      numberField(t("competition.seed"), "seed", entries.indexOf(entry) + 1, 1, entries.length, t("competition.seed.help")),
    );
  /** Of partners of one name, the reader is marked, or else they are numbered. @param {Api.Person} player */
  function nameOf(player) {
    const mark = player.id === me()?.id ? t("seat.you") : players.indexOf(player) + 1;
    return playerName(player) + (players.every((each) => each.name === player.name) ? ` (${mark})` : "");
  }
  /** @param {Api.Person} player */
  async function replace(player) {
    const who = { name: nameOf(player) };
    if (!(await confirm(t("competition.replace", who), t("competition.replace.text", who), t("competition.replace.yes"))))
      return;
    showCode((await live.change("DELETE", `${path}/players/${player.id}`)).code);
  }
  async function withdraw() {
    const text = t(`competition.withdraw.${!entry.seed ? "early" : live.shown.league ? "league" : "text"}`, { name });
    if (await confirm(t("competition.withdraw"), text, t("competition.withdraw")))
      await live.change("DELETE", `${path}?pair=true`);
  }
  async function leave() {
    if (await confirm(t("competition.leave"), t("competition.leave.text", { name }), t("competition.leave")))
      await live.change("DELETE", `${path}?pair=false`);
  }
  /** @param {Api.CompetitionEntry} other */
  async function pair(other) {
    const title = t("competition.pair_with", { name: other.name });
    if (await confirm(title, t("competition.pair_with.text", { name, other: other.name }), t("competition.pair")))
      await live.change("POST", "/pairs", { entries: [entry.id, other.id] });
  }
  const lacksPartner = !entry.complete && !entry.withdrawn;
  const partners =
    part?.organiser && lacksPartner ? singles(live.shown).filter(({ id }) => id !== entry.id) : [];
  dialog(name, (close) => {
    /** @param {string} label @param {() => unknown} action */
    const item = (label, action) =>
      button(label, () => {
        close();
        return action();
      });
    return h(
      "div",
      { class: "menu" },
      item(t("competition.rename"), () => rename(live, entry)),
      part?.organiser && entry.typed_name && item(t("competition.erase"), () => erase(live, entry)),
      !isOver(live.shown) && [
        part?.organiser && status === "waiting" && item(t("competition.seed"), seed),
        lacksPartner && code && item(t("competition.partner_code"), () => showCode(code)),
        partners.map((other) => item(t("competition.pair_with", { name: other.name }), () => pair(other))),
        players.length > 1 &&
          players.map((player) => item(t("competition.replace", { name: nameOf(player) }), () => replace(player))),
        entry.id === part?.entry && !entry.seed && players.length > 1 && item(t("competition.leave"), leave),
        entry.withdrawn
          ? item(t("competition.rejoin"), () => live.change("POST", `${path}/rejoin`))
          : item(t("competition.withdraw"), withdraw),
      ],
    );
  });
}

/** @param {LiveCompetition} live @param {Api.CompetitionEntry} entry */
function rename(live, { id, name, typed_name }) {
  ask(
    t("competition.rename"),
    t("competition.save"),
    (values) => live.change("PATCH", `/entries/${id}`, values),
    nameField(typed_name || name),
  );
}

/** @param {LiveCompetition} live @param {Api.CompetitionEntry} entry */
function erase(live, { id, typed_name }) {
  const input = { name: "name", value: typed_name, required: true, maxlength: 100, autocomplete: "off" };
  ask(
    t("competition.erase"),
    t("competition.erase.yes"),
    (values) => live.change("POST", `/entries/${id}/erase`, values),
    h("p", {}, t("competition.erase.text")),
    field(t("competition.erase.label"), input, t("competition.erase.help")),
  );
}

/** @param {string | null} code */
function showCode(code) {
  if (code)
    dialog(t("competition.partner_code"), () => [
      h("p", {}, t("competition.partner.text")),
      invitation(code, t("competition.code")),
    ]);
}

/** @param {string} [value] */
const nameField = (value) =>
  field(t("field.name"), {
    name: "name",
    value,
    required: true,
    maxlength: 60,
    autofocus: true,
    autocomplete: "off",
  });

/** Stays open, for the next name. @param {LiveCompetition} live */
function askName(live) {
  const name = nameField();
  const added = h("p", { class: "muted", role: "status" });
  /** @param {Record<string, string>} values */
  async function add(values) {
    const entry = await live.change("POST", "/entries", values);
    fill(added, t("competition.added", { name: entry.name }));
    name.closest("form")?.reset();
    name.querySelector("input")?.focus();
    return false;
  }
  ask(t("competition.add"), t("competition.add.yes"), add, name, added);
}
