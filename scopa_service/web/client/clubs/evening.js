// What a competition's page shows of its club, and making one evening from another.

import { get, post } from "../api/http.js";
import { day, t } from "../core/i18n.js";
import { go } from "../core/navigation.js";
import { button, field, form, toggle } from "../ui/controls.js";
import { dialog } from "../ui/dialog.js";
import { fill, h, isolated } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { today, weekAfter } from "./days.js";
import "./evening-strings.js";

/** @import { LiveCompetition } from "../competitions/live-competition.js" */
/** @import { Child } from "../ui/dom.js" */

/** @param {Api.Competition} competition @param {Api.Club} club @returns {Child} */
export function clubLinks(competition, club) {
  const season = club.seasons.find(({ id }) => id === competition.season);
  return h(
    "p",
    { class: "club-links" },
    h("a", { href: `#/club/${club.id}`, "data-key": "club" }, icon("people"), isolated(club.name)),
    season && h("a", { href: `#/season/${season.id}`, "data-key": "season" }, icon("ranks"), isolated(season.name)),
  );
}

/** For the organisers of an evening that has been played. @param {LiveCompetition} live @returns {Child} */
export function repeatButton(live) {
  const { id, club, status, me, source } = live.shown;
  if (!club || !me?.organiser || status !== "finished") return null;
  // After a knockout, it is the whole evening that is played again.
  const ask = async () => askRepeat(source ?? id, await eveningsAround(live.shown));
  return button([icon("again"), t("evening.repeat.next")], ask, { "data-key": "repeat" });
}

/** @param {string} id The evening to repeat. @param {Api.Evening[]} evenings Its season's, by date. */
export async function askRepeat(id, evenings) {
  /** @type {Api.Competition} */
  const model = await get(`/competitions/${id}`);
  const last = evenings.find((each) => each.id === id)?.date ?? today();
  const ahead = evenings.filter(({ status, date, knockout }) => status === "waiting" && !knockout && date > last);
  const waiting = ahead.find(({ date }) => date >= today()) ?? ahead[0];
  let entries = model.play === "cards";
  /** @param {Record<string, string>} values */
  async function make({ date, name }) {
    const made = await post(`/competitions/${id}/repeat`, { date, entries, name: name.trim() || undefined });
    go(`#/competition/${made.id}`);
  }
  dialog(t("evening.repeat"), () =>
    form(
      t("evening.repeat.yes"),
      make,
      h("p", {}, t("evening.repeat.text", { name: model.name, date: day(last) })),
      field(t("evening.date"), { name: "date", type: "date", required: true, value: waiting?.date ?? weekAfter(last) }),
      field(t("field.name"), { name: "name", maxlength: 80, placeholder: waiting?.name ?? model.name, autocomplete: "off" }),
      entries && toggle(t("evening.repeat.entries"), t("evening.repeat.entries.help"), true, (on) => (entries = on)),
    ),
  );
}

const LOOK_BACK = 4;

/** @type {WeakMap<LiveCompetition, HTMLElement>} */
const offers = new WeakMap();

/** On an empty evening of the calendar, the offer of the entries of the one before. @param {LiveCompetition} live */
export function sameAsBefore(live) {
  const { id, date, entries, play, entry_size } = live.shown;
  if (entries.length || !date || play !== "cards") return null;
  const known = offers.get(live);
  if (known) return known;
  const slot = h("div", { class: "same-as-before" });
  offers.set(live, slot);
  /** @param {Api.Evening} before */
  async function repeat(before) {
    const made = await post(`/competitions/${before.id}/repeat`, { date: live.shown.date });
    await (made.id === id ? live.refresh() : go(`#/competition/${made.id}`));
  }
  /** Pairs are no use to an evening that people enter alone, or the other way round. @param {Api.Evening[]} evenings */
  async function offer(evenings) {
    for (const before of evenings.filter((each) => each.date < (date ?? "") && wasPlayed(each)).slice(-LOOK_BACK).reverse()) {
      /** @type {Api.Competition} */
      const model = await get(`/competitions/${before.id}`);
      const label = [icon("again"), t("evening.repeat.from", { date: day(before.date) })];
      if (model.play === play && model.entry_size === entry_size) return fill(slot, button(label, () => repeat(before), { "data-key": "same" }));
    }
  }
  eveningsAround(live.shown).then(offer).catch(() => offers.delete(live));
  return slot;
}

/** @param {Api.Evening} evening */
const wasPlayed = ({ status, knockout }) => !knockout && (status === "finished" || status === "running");

/** @template {Api.Evening} E @param {E[]} evenings By date. */
export const lastPlayed = (evenings) => evenings.filter(wasPlayed).at(-1);

/** Those of its season, or else its club's that are in none. @param {Api.Competition} competition @returns {Promise<Api.Evening[]>} */
const eveningsAround = async ({ season, club }) =>
  season ? (await get(`/seasons/${season}`)).competitions : (await get(`/clubs/${club}/competitions`)).results;
