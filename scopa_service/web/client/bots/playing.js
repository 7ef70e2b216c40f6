// What an owner has a bot play: gauntlets, and open tournaments.

import { get, post, request } from "../api/http.js";
import { listed, moment, t } from "../core/i18n.js";
import { go, redraw } from "../core/navigation.js";
import { FORMATS, botName } from "../game/names.js";
import { describe, statusTag, titleOf } from "../tournaments/parts.js";
import { button, choice, linkButton } from "../ui/controls.js";
import { confirm } from "../ui/dialog.js";
import { h, isolated } from "../ui/dom.js";
import { paged, row } from "../ui/layout.js";

/** @type {Format} */
let format = "scopa";

/** @param {Api.Player} bot @param {Api.GauntletAllowance} allowance */
export function gauntlet(bot, { per_day, left, renews_at, running, opponents, matches }) {
  if (!per_day) return h("p", {}, t("gauntlet.off"));
  async function start() {
    /** @type {Api.GauntletAllowance} */
    const { connected } = await get("/me/gauntlets");
    const [text, yes] = connected.includes(bot.id)
      ? [t("gauntlet.start.text"), t("gauntlet.start")]
      : [t("gauntlet.start.away", { name: bot.name }), t("gauntlet.start.anyway")];
    if (!(await confirm(t("gauntlet.start"), text, yes))) return;
    go(`#/tournament/${(await post("/me/gauntlets", { bot: bot.id, format })).id}`);
  }
  const starting = () => [
    choice(
      t("new.format"),
      FORMATS,
      format,
      (each) => t(`format.${each}`),
      (each) => (format = each),
    ),
    button(t("gauntlet.start"), start, { class: "button primary", "data-key": "start" }),
  ];
  return [
    h("p", {}, t("gauntlet.about", { matches, opponents: listed(opponents.map(botName)) })),
    running ? linkButton(t("gauntlet.follow"), `#/tournament/${running}`, "primary") : left > 0 && starting(),
    h("p", { class: "muted" }, t("gauntlet.left", { left, per_day, time: moment(renews_at) })),
  ];
}

/** @param {Api.Player} bot */
export async function openTournaments(bot) {
  /** @param {Api.TournamentSummary} tournament */
  function draw({ id, name, entrants, starts_at }) {
    const path = `/tournaments/${id}/entrants`;
    const entered = entrants.some((each) => each.id === bot.id);
    const change = () => (entered ? request("DELETE", `${path}/${bot.id}`) : post(path, { bot: bot.id }));
    return h(
      "li",
      { class: "row" },
      h(
        "span",
        { class: "row-text" },
        h("b", {}, h("a", { href: `#/tournament/${id}` }, isolated(name))),
        h("small", {}, t("tournament.starts", { time: moment(starts_at) })),
      ),
      button(t(entered ? "bots.withdraw" : "bots.enter"), () => change().then(redraw), {
        class: "button small",
      }),
    );
  }
  return list("open=true&status=waiting", draw, t("bots.open.none"));
}

/** @param {Api.Player} bot */
export function history(bot) {
  /** @param {Api.TournamentSummary} each */
  const draw = (each) =>
    row(
      `#/tournament/${each.id}`,
      null,
      isolated(titleOf(each)),
      `${describe(each)} · ${moment(each.started_at ?? each.starts_at)}`,
      statusTag(each),
    );
  return list(`entrant=${bot.id}&limit=10`, draw, t("bots.played.none"));
}

/** @param {string} query @param {(each: Api.TournamentSummary) => HTMLElement} draw @param {string} none */
async function list(query, draw, none) {
  /** @type {Page<Api.TournamentSummary>} */
  const first = await get(`/tournaments?${query}`);
  const rows = h("ul", { class: "rows" });
  return first.results.length ? [rows, paged(rows, first, draw)] : h("p", { class: "muted" }, none);
}
