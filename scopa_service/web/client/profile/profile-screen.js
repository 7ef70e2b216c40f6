import { get, me } from "../api/http.js";
import { day, decimal, percent, t } from "../core/i18n.js";
import { categoryName, formatTabs, playerName } from "../game/names.js";
import { matchRow } from "../matches/list.js";
import { personActions } from "../people/actions.js";
import { formatIn } from "../puzzles/parts.js";
import { progressSection } from "../puzzles/progress.js";
import { playerLink, rankMark } from "../ratings/parts.js";
import { annulPlayerButton } from "../ratings/staff.js";
import { lineChart } from "../ui/chart.js";
import { button, linkButton, progress, tabs } from "../ui/controls.js";
import { h, isolated, range } from "../ui/dom.js";
import { fetchFile, saveFile } from "../ui/download.js";
import { empty, facts, grid, later, page, paged, row, section } from "../ui/layout.js";
import { toast } from "../ui/notices.js";
import "./strings.js";

/** @param {Route} route */
export async function profileScreen({ id: name, query }) {
  /** @type {Api.Profile} */
  const player = await get(`/players/${name}`);
  const { id, formats, owner } = player;
  const lead = h(
    "p",
    { class: "lead" },
    t("profile.since", { date: day(player.created_at) }),
    owner && [" · ", t("profile.owner"), " ", playerLink(owner)],
  );
  const actions = id !== me()?.id && [
    player.match && linkButton(t("profile.watch"), `#/match/${player.match}`, "gold"),
    personActions({ id, name: player.name, kind: player.kind }),
  ];
  const placed = later(() => placings(id));
  const shown = formats.find(({ format }) => format === query.get("format")) ?? formats[0];
  const training = formatIn(query);
  const own = id === me()?.id && progressSection(training, formatTabs(training, (each) => `#/player/${id}?format=${each}`));
  if (!shown)
    return page(
      playerName(player),
      "medium",
      lead,
      actions,
      own,
      h("div", { class: "panel" }, empty("cards", t("profile.empty"))),
      placed,
    );
  return page(
    playerName(player),
    "",
    lead,
    actions,
    formats.length > 1 &&
      tabs(
        t("new.format"),
        formats.map(({ format }) => [
          t(`format.${format}`),
          `#/player/${id}?format=${format}`,
          format === shown.format,
        ]),
      ),
    h(
      "div",
      { class: "columns even" },
      h("div", { class: "stack" }, rating(id, shown), own, record(shown)),
      h(
        "div",
        { class: "stack" },
        placed,
        rivals(player),
        section(
          t("profile.matches"),
          later(() => history(id, shown.format)),
          h("div", { class: "actions" }, exportButton(id), annulPlayerButton(player)),
        ),
      ),
    ),
  );
}

/** @param {string} id @param {Api.FormatProfile} played */
function rating(id, { format, rating }) {
  const title = t("profile.rating", { format: t(`format.${format}`) });
  if (!rating) return section(title, empty("chart", t("profile.unrated")));
  return section(
    title,
    facts([
      [t(rating.provisional ? "rating.provisional" : "column.rating"), rating.rating],
      [t("profile.rank"), rating.rank ?? "–"],
      [t("profile.peak"), rating.peak],
    ]),
    later(() => ratingChart(id, format)),
  );
}

/** @param {string} id @param {Format} format */
async function ratingChart(id, format) {
  /** @type {Page<Api.RatingPoint>} */
  const { results } = await get(`/players/${id}/ratings/${format}?limit=100`);
  const points = results.reverse();
  if (!points.length) return null;
  const values = [points[0].rating - (points[0].change ?? 0), ...points.map((point) => point.rating)];
  const step = Math.ceil((Math.max(...values) - Math.min(...values) + 1) / 50) * 25;
  const lowest = Math.floor(Math.min(...values) / step) * step;
  const ticks = range(Math.floor((Math.max(...values) - lowest) / step) + 2).map(
    (index) => lowest + index * step,
  );
  const summary = t("profile.chart", { from: values[0], to: values[values.length - 1] });
  const dates = [points[0], points[points.length - 1]].map(({ at }) => h("span", {}, day(at)));
  return h(
    "figure",
    {},
    lineChart(summary, values, { ticks, label: String }).element,
    h("figcaption", { class: "dates" }, dates),
  );
}

/** @param {Api.FormatProfile} played */
function record({ wins, losses, undecided, points_per_hand, scope_per_hand, categories }) {
  const perHand = (/** @type {number | null} */ mean) => (mean === null ? "–" : decimal(mean, 2));
  const rates = Object.entries(categories).map(([category, share]) => {
    const name = categoryName(/** @type {Category} */ (category));
    return h(
      "li",
      {},
      h("span", { "aria-hidden": "true" }, name),
      progress(name, share ?? 0, 1),
      h("b", {}, share === null ? "–" : percent(share)),
    );
  });
  return section(
    t("profile.record"),
    facts([
      [t("column.record"), `${wins}–${losses}`],
      ...(undecided ? [/** @type {[string, number]} */ ([t("column.undecided"), undecided])] : []),
      [t("column.points"), perHand(points_per_hand)],
      [t("profile.scope"), perHand(scope_per_hand)],
    ]),
    h("p", { class: "muted" }, t("profile.categories")),
    h("ul", { class: "rates" }, rates),
  );
}

/** @param {Api.Profile} player */
function rivals({ head_to_head }) {
  const rows = head_to_head.map((rival) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, playerLink(rival)),
      h(
        "td",
        {},
        `${rival.wins}–${rival.losses}`,
        Boolean(rival.undecided) &&
          h("small", { class: "under" }, t("profile.undecided", { count: rival.undecided ?? 0 })),
      ),
    ),
  );
  return (
    rows.length > 0 &&
    section(
      t("profile.rivals"),
      grid(t("profile.rivals"), [t("column.player"), t("column.record")], h("tbody", {}, rows)),
    )
  );
}

/** @param {string} id @param {Format} format */
async function history(id, format) {
  /** @type {Page<Api.MatchSummary>} */
  const first = await get(`/players/${id}/matches?format=${format}&limit=10`);
  if (!first.results.length) return empty("cards", t("profile.no_matches"));
  const list = h("ul", { class: "rows" });
  return [
    list,
    paged(list, first, (match) =>
      matchRow({ ...match, seat: match.seats.findIndex((seat) => seat.id === id) }),
    ),
  ];
}

/** @param {string} id */
const exportButton = (id) =>
  button(t("profile.export"), async () => {
    const file = await fetchFile(`/players/${id}/matches/export`);
    if (file.size) saveFile(file, `scopa-${id}.ndjson`);
    else toast(t("profile.no_matches"));
  });

/** A profile's section, if the player has finished a competition. @param {string} id */
async function placings(id) {
  /** @type {Page<Api.Placing>} */
  const first = await get(`/players/${id}/placings?limit=10`);
  const list = h("ul", { class: "rows" });
  return first.results.length > 0 && section(t("competition.placings"), list, paged(list, first, placing));
}

/** @param {Api.Placing} placing */
function placing({ competition, name, ended_at, entry_name, rank, group, won, of }) {
  const details = [
    t("competition.place", { rank, of }),
    group ? t("competition.group", { number: group }) : rank === 1 && !won && t("competition.before_knockout"),
    entry_name,
    day(ended_at),
  ];
  return row(
    `#/competition/${competition}`,
    rankMark(rank, won || (rank > 1 && !group)),
    isolated(name),
    details.filter(Boolean).join(" · "),
  );
}
