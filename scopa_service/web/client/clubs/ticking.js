// Entering an evening's players by tapping their names on the club's roster.

import { get, post } from "../api/http.js";
import { t } from "../core/i18n.js";
import { button, field, form } from "../ui/controls.js";
import { confirm, dialog } from "../ui/dialog.js";
import { fill, h, isolated } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { explain, toast } from "../ui/notices.js";
import { SECOND_TAP_MS, ignoreSecondTap } from "../ui/second-tap.js";
import { sameAsBefore } from "./evening.js";
import { matching, searchField } from "./search.js";
import "./evening-strings.js";

/** @import { LiveCompetition } from "../competitions/live-competition.js" */
/** @import { Child } from "../ui/dom.js" */

/** @type {WeakMap<LiveCompetition, Ticking>} It outlives each drawing of the page. */
const tickings = new WeakMap();

/** @param {LiveCompetition} live @param {Api.Club} club @returns {Child} */
export function rosterPanel(live, club) {
  const ticking = tickings.get(live) ?? new Ticking(live, club);
  tickings.set(live, ticking);
  ticking.mark();
  const { me, entries_open, rated } = live.shown;
  if (!me?.organiser || !entries_open || rated) return null;
  return h(
    "div",
    { class: "actions even" },
    button([icon("check"), t("ticking.open")], () => ticking.open(), { class: "button primary", "data-key": "tick" }),
    sameAsBefore(live),
  );
}

/** The names are in a dialog, where the page's redrawing moves neither them nor the phone's keyboard. */
class Ticking {
  /** @type {Map<string, HTMLElement>} By member. */
  #buttons = new Map();
  /** @type {Set<string>} The members whose change has had no answer yet. */
  #busy = new Set();
  /** @type {Api.ClubMember | null} The first of a pair. */
  #first = null;
  /** @type {Promise<unknown>} One change at a time, so that the entries are in the order of the taps. */
  #queue = Promise.resolve();
  #status = h("p", { role: "status" });
  #errors = h("div", { role: "alert" });
  #list = h("ul", { class: "ticks-list" });
  #search = searchField(t("ticking.search"), () => this.#filter());
  #newcomer = h("div", { class: "stack" });

  /** @param {LiveCompetition} live @param {Api.Club} club */
  constructor(live, club) {
    this.live = live;
    this.club = club;
  }

  async open() {
    this.club = await get(`/clubs/${this.club.id}`);
    this.#search.input.value = "";
    fill(this.#errors);
    this.#draw();
    const content = (/** @type {() => void} */ close) => [
      this.#search.element,
      this.live.shown.play === "online" && h("p", { class: "muted" }, t("ticking.online")),
      h("div", { class: "ticks-scroll" }, this.#list, this.#newcomer),
      this.#errors,
      h("div", { class: "actions" }, this.#status, button(t("ticking.done"), close, { class: "button primary" })),
    ];
    dialog(t("ticking.title"), content, "ticking").closed.then(() => {
      if (this.#first) toast(t("ticking.left_alone", { name: this.#first.name }));
    });
  }

  #draw() {
    const members = this.club.members.filter(({ player }) => player || this.live.shown.play === "cards");
    this.#buttons = new Map(members.map((member) => [member.id, this.#button(member)]));
    fill(this.#list, [...this.#buttons.values()].map((each) => h("li", {}, each)));
    this.#filter();
    this.mark();
  }

  /** @param {Api.ClubMember} member */
  #button(member) {
    const element = h("button", { type: "button", class: "tick" }, icon("check"), h("span", {}, isolated(member.name), h("small")));
    element.addEventListener("click", () => {
      // The second of a double tap would untick it. Its neighbours stay free, for quick fingers.
      element.classList.add("under-finger");
      setTimeout(() => element.classList.remove("under-finger"), SECOND_TAP_MS);
      this.#tap(member);
    });
    return element;
  }

  #filter() {
    const typed = this.#search.input.value.trim();
    const found = new Set(matching(this.club.members, typed).map(({ id }) => id));
    for (const [id, element] of this.#buttons) element.parentElement?.toggleAttribute("hidden", !found.has(id));
    const mayAdd = this.club.me?.staff && this.live.shown.play === "cards";
    fill(
      this.#newcomer,
      !found.size && h("p", { class: "muted" }, t(typed ? "roster.no_match" : "roster.empty")),
      mayAdd && button(t("ticking.newcomer"), () => this.#askNewcomer(typed)),
    );
  }

  /** Online an entry has players, who are members by the names that they have claimed. */
  #entries() {
    const claimed = new Map(this.club.members.map(({ id, player }) => [player?.id, id]));
    return this.live.shown.entries.map((entry) => ({
      ...entry,
      members: [...entry.members, ...entry.players.flatMap(({ id }) => claimed.get(id) ?? [])],
    }));
  }

  /** Shows who is in, and changes no name's place. */
  mark() {
    const { entries, entry_size } = this.live.shown;
    const entryOf = new Map(this.#entries().flatMap((entry) => entry.members.map((id) => [id, entry])));
    const names = new Map(this.club.members.map(({ id, name }) => [id, name]));
    if (this.#first && entryOf.has(this.#first.id)) this.#first = null;
    for (const [id, element] of this.#buttons) {
      const entry = entryOf.get(id);
      const partner = names.get(entry?.members.find((other) => other !== id) ?? "");
      const busy = this.#busy.has(id);
      const first = id === this.#first?.id;
      element.setAttribute("aria-pressed", first ? "mixed" : String(entry ? !entry.withdrawn : busy));
      element.setAttribute("aria-busy", String(busy));
      const note = entry?.withdrawn ? t("ticking.withdrawn") : partner && t("ticking.with", { name: partner });
      element.querySelector("small")?.replaceChildren(note ?? "");
    }
    const count = entries.filter(({ withdrawn }) => !withdrawn).length;
    const text = this.#first
      ? t("ticking.partner", { name: this.#first.name })
      : `${t(entry_size > 1 ? "ticking.pairs" : "ticking.people", { count })} ${t(entry_size > 1 ? "ticking.tap_two" : "ticking.tap_one")}`;
    if (this.#status.textContent !== text) fill(this.#status, text);
  }

  /** @param {Api.ClubMember} member */
  async #tap(member) {
    if (this.#busy.has(member.id)) return;
    const entry = this.#entries().find(({ members }) => members.includes(member.id));
    if (entry) return this.#untick(entry);
    const first = this.#first;
    this.#first = this.live.shown.entry_size > 1 && !first ? member : null;
    if (this.#search.input.value) {
      this.#search.input.value = "";
      this.#filter();
      this.#buttons.get(member.id)?.scrollIntoView({ block: "nearest" });
      ignoreSecondTap(this.#list);
    }
    if (this.#first || first?.id === member.id) return this.mark();
    const people = first ? [first, member] : [member];
    const members = people.map(({ id }) => id);
    this.#send(members, people.map(({ name }) => name).join(" & "), "POST", "/entries", { members });
  }

  /** It asks first unless one tap would put it back. @param {Api.CompetitionEntry} entry */
  async #untick({ id, name, members, withdrawn, seed }) {
    const action = withdrawn ? "rejoin" : seed ? "withdraw" : "remove";
    const plain = action === "remove" && this.live.shown.entry_size === 1;
    const yes = t(`ticking.${action}`);
    if (!plain && !(await confirm(name, t(`ticking.${action}.text`, { name }), yes))) return;
    if (withdrawn) this.#send(members, name, "POST", `/entries/${id}/rejoin`);
    else this.#send(members, name, "DELETE", `/entries/${id}?pair=true`);
  }

  /** @param {string[]} members @param {string} name @param {Parameters<LiveCompetition["change"]>} change */
  #send(members, name, ...change) {
    for (const id of members) this.#busy.add(id);
    this.#errors.querySelector(`[data-key="${members.join()}"]`)?.remove();
    this.mark();
    const isIn = () => this.#entries().some((entry) => !entry.withdrawn && entry.members.includes(members[0]));
    this.#queue = this.#queue
      .then(() => this.live.change(...change))
      .catch((error) => {
        if (error.passing && isIn() === (change[0] === "POST")) return; // only the reply was lost
        // It stays in view, since the eyes have moved on to other names.
        const text = `${name}: ${explain(error)}`;
        fill(this.#errors, [...this.#errors.children].slice(-1), h("p", { class: "form-error", "data-key": members.join() }, text));
        if (!this.#errors.isConnected) toast(text);
      })
      .then(() => {
        for (const id of members) this.#busy.delete(id);
        this.mark();
      });
  }

  /** @param {string} typed */
  #askNewcomer(typed) {
    /** @param {Record<string, string>} values */
    const add = async (values) => {
      /** @type {Api.ClubMember} */
      const member = await post(`/clubs/${this.club.id}/members`, values);
      const members = [...this.club.members, member].sort((a, b) => a.name.localeCompare(b.name));
      this.club = { ...this.club, members };
      this.#draw();
      this.#tap(member);
      this.#buttons.get(member.id)?.scrollIntoView({ block: "nearest" });
    };
    const input = { name: "name", value: typed, required: true, maxlength: 48, autofocus: true, autocomplete: "off" };
    dialog(t("ticking.newcomer"), (close) =>
      form(t("ticking.newcomer.yes"), (values) => add(values).then(close), field(t("field.name"), input, t("ticking.newcomer.help"))),
    );
  }
}
