// A season's evenings, and entering them ahead.

import { request } from "../api/http.js";
import { maybe, t } from "../core/i18n.js";
import { redraw } from "../core/navigation.js";
import { button, choice, field, iconButton, linkButton } from "../ui/controls.js";
import { ask, confirm } from "../ui/dialog.js";
import { fill, h, isolated, range } from "../ui/dom.js";
import { empty, section, tag } from "../ui/layout.js";
import { addDays, today, weekAfter } from "./days.js";
import { askRepeat, lastPlayed } from "./evening.js";
import { longDay, menu } from "./parts.js";
import { askPastEvening } from "./past-evening.js";

/** @import { Followed } from "./followed.js" */

const MOST_DAYS = 100;

/** @param {Followed<Api.Season>} live @param {Api.Club} club */
export function calendarPanel(live, club) {
  const { id, competitions, finished } = live.shown;
  const last = lastPlayed(competitions);
  const like = competitions.filter(({ status, knockout }) => status !== "cancelled" && !knockout).at(-1);
  return section(
    t("season.tab.calendar"),
    club.me?.staff &&
      !finished && [
        h(
          "div",
          { class: "actions even" },
          last && button(t("evening.repeat"), () => askRepeat(last.id, competitions), { "data-key": "repeat" }),
          linkButton(t("season.new_evening"), `#/organise?season=${id}`),
          like && button(t("calendar.ahead"), () => askDays(live, like), { "data-key": "ahead" }),
          button(t("past.title"), () => askPastEvening(live), { "data-key": "past" }),
        ),
        !like && h("p", { class: "muted" }, t("calendar.first")),
      ],
    competitions.length ? eveningList(club, competitions, () => live.refresh()) : empty("clock", t("season.no_evenings")),
  );
}

/** @param {Api.Club} club @param {Api.Evening[]} evenings @param {() => unknown} refresh */
export function eveningList(club, evenings, refresh = redraw) {
  /** @param {Api.Evening} evening */
  function line(evening) {
    const { id, name, date, status, knockout } = evening;
    const label = t("calendar.change", { date: longDay(date) });
    return h(
      "li",
      { class: "row" },
      h("a", { class: "row-text", href: `#/competition/${id}` }, h("b", {}, longDay(date)), h("small", {}, isolated(name))),
      status !== "waiting" && tag(maybe(`calendar.status.${status}`), status === "running" ? "gold" : ""),
      club.me?.staff && !knockout && iconButton("settings", label, () => eveningMenu(club, evening, refresh), { "data-key": id }),
    );
  }
  return h("ol", { class: "rows evenings" }, evenings.map(line));
}

/** @param {Api.Club} club @param {Api.Evening} evening @param {() => unknown} refresh */
function eveningMenu(club, { id, date, status, season }, refresh) {
  /** @param {string} method @param {unknown} [body] */
  const change = (method, body) => request(method, `/competitions/${id}`, { body }).then(refresh);
  /** @param {string} label @param {string} text @param {() => unknown} action @returns {[string, () => unknown]} */
  const asking = (label, text, action) => [label, async () => (await confirm(label, text, label)) && action()];
  const input = { name: "date", type: "date", required: true, value: date };
  const others = club.seasons.filter((each) => each.id !== season && !each.finished);
  menu(longDay(date), [
    [t("calendar.move"), () => ask(t("calendar.move"), t("club.save"), (body) => change("PATCH", body), field(t("evening.date"), input))],
    ...others.map((other) =>
      asking(t("calendar.put_in", { name: other.name }), t("calendar.put_in.text"), () => change("PATCH", { season: other.id })),
    ),
    season && asking(t("calendar.take_out"), t("calendar.take_out.text"), () => change("PATCH", { season: null })),
    status === "waiting" && asking(t("calendar.delete"), t("calendar.delete.text"), () => change("DELETE")),
  ]);
}

/** @param {Followed<Api.Season>} live @param {Api.Evening} like */
function askDays(live, like) {
  const taken = new Set(live.shown.competitions.filter(({ status }) => status !== "cancelled").map(({ date }) => date));
  const start = weekAfter([...taken].sort().at(-1) ?? today());
  const [from, until] = [
    field(t("calendar.from"), { type: "date", required: true, value: start, oninput: draw }),
    field(t("calendar.until"), { type: "date", required: true, value: addDays(start, 7 * 11), oninput: draw }),
  ];
  const [list, total] = [h("ul", { class: "days" }), h("p", { role: "status" })];
  /** @type {Set<string>} */
  const leftOut = new Set();
  let step = 7;

  function days() {
    const [first, last] = [from, until].map((each) => each.querySelector("input")?.value ?? "");
    const count = Math.floor((Date.parse(last) - Date.parse(first)) / (step * 86_400_000)) + 1;
    return range(Math.min(count > 0 ? count : 0, MOST_DAYS)).map((index) => addDays(first, index * step));
  }
  const chosen = () => days().filter((date) => !taken.has(date) && !leftOut.has(date));
  const count = () => fill(total, chosen().length ? t("calendar.count", { count: chosen().length }) : t("calendar.no_days"));

  /** @param {string} date */
  function line(date) {
    const onchange = () => {
      if (!leftOut.delete(date)) leftOut.add(date);
      count();
    };
    const tick = h("input", { type: "checkbox", checked: !leftOut.has(date) && !taken.has(date), disabled: taken.has(date), onchange });
    return h("li", {}, h("label", {}, tick, h("span", {}, longDay(date), taken.has(date) && h("small", {}, ` ${t("calendar.taken")}`))));
  }
  function draw() {
    fill(list, days().map(line));
    count();
  }
  /** @param {number} days */
  function setStep(days) {
    step = days;
    draw();
  }
  draw();
  ask(
    t("calendar.ahead"),
    t("calendar.add"),
    () => chosen().length > 0 && live.change("POST", "/calendar", { like: like.id, dates: chosen() }),
    h("p", {}, t("calendar.like", { name: like.name })),
    choice(t("calendar.every"), [7, 14], step, (days) => t(days === 7 ? "calendar.weekly" : "calendar.fortnightly"), setStep),
    from,
    until,
    h("fieldset", { class: "choice" }, h("legend", {}, t("calendar.days")), list),
    total,
  );
}
