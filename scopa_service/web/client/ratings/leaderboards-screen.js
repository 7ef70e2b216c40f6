import { get, me } from "../api/http.js";
import { decimal, percent, signed, t } from "../core/i18n.js";
import { FORMATS, formatTabs } from "../game/names.js";
import { linkButton, tabs } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { empty, grid, page, paged, tag } from "../ui/layout.js";
import { playerLink, rankMark, ratingWithInterval, scaleOf } from "./parts.js";
import { suspiciousGains } from "./staff.js";

/** @typedef {{format: Format, pool: "people" | "bots", period: "all" | "month", around: boolean}} Board */

const POOLS = /** @type {const} */ (["people", "bots"]);
const PERIODS = /** @type {const} */ (["all", "month"]);

/** `#/leaderboards/FORMAT?pool=bots&period=month&around=me`, as in the API. @param {Route} route */
export async function leaderboardsScreen({ id, query }) {
  const registered = me()?.kind === "registered";
  /** @type {Board} */
  const board = {
    format: FORMATS.find((format) => format === id) ?? FORMATS[0],
    pool: query.get("pool") === "bots" ? "bots" : "people",
    period: query.get("period") === "month" ? "month" : "all",
    around: registered && query.has("around"),
  };
  /** @type {Page<Api.Identity & Api.LeaderboardRow>} */
  const first = await get(path(board));
  const link = (/** @type {Partial<Board>} */ change) => `#${path({ ...board, around: false, ...change })}`;
  const people = board.pool === "people";
  const nobody = empty(
    "ranks",
    t(board.around ? "board.not_on_it" : `board.${board.pool}.empty`),
    people &&
      linkButton(
        t(registered ? "new.title" : "account.register"),
        registered ? "#/new" : "#/account/register",
        "primary",
      ),
  );
  return page(
    t("nav.leaderboards"),
    "medium",
    h(
      "div",
      { class: "filters" },
      formatTabs(board.format, (format) => link({ format })),
      tabs(
        t("board.pool"),
        POOLS.map((pool) => [t(`board.${pool}`), link({ pool }), pool === board.pool]),
      ),
      tabs(
        t("board.period"),
        PERIODS.map((period) => [t(`board.${period}`), link({ period }), period === board.period]),
      ),
    ),
    h("div", { class: "panel" }, first.results.length ? ranking(first, board) : nobody),
    registered &&
      people &&
      linkButton(t(board.around ? "board.top" : "board.around"), link({ around: !board.around })),
    h("p", { class: "muted" }, t(`board.${board.pool}.about`)),
    suspiciousGains(),
  );
}

/** @param {Board} board */
const path = ({ format, pool, period, around }) =>
  `/leaderboards/${format}?pool=${pool}&period=${period}${around ? "&around=me" : ""}`;

/** @param {Page<Api.Identity & Api.LeaderboardRow>} first @param {Board} board */
function ranking(first, { pool, period }) {
  const scale = scaleOf(first.results);
  const body = h("tbody");
  const more = paged(body, first, (row) =>
    h(
      "tr",
      { "aria-current": row.id !== null && row.id === me()?.id && "true" },
      h("td", {}, rankMark(row.rank)),
      h("th", { scope: "row" }, playerLink(row), row.provisional && [" ", tag(t("rating.provisional"))]),
      h(
        "td",
        {},
        ratingWithInterval(row, scale),
        period === "month" && row.change !== null && h("small", {}, ` ${signed(row.change)}`),
      ),
      h(
        "td",
        {},
        decimal(row.matches),
        h("small", { class: "under" }, t("board.won", { share: percent(row.wins / (row.matches || 1)) })),
      ),
    ),
  );
  const headings = [
    "#",
    t("column.player"),
    t(pool === "bots" ? "column.interval" : "column.rating"),
    t("column.matches"),
  ];
  return [grid(t("nav.leaderboards"), headings, body, "ranked"), more];
}
