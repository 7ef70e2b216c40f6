import { t } from "../core/i18n.js";
import { every } from "../core/timers.js";
import { rankMark } from "../ratings/parts.js";
import { fill, h, isolated } from "../ui/dom.js";
import { projector } from "../ui/projector.js";
import { Followed } from "./followed.js";
import { pointsText, unlessClosed } from "./parts.js";
import { progressText } from "./progress.js";
import { countingRule } from "./season-settings.js";

const PAGE_MS = 10_000;
const FEW = 22; // that fit on a page in larger type

/** A season's standings for a whole room, in as many columns as fit, a page at a time. */
export const seasonProjectorScreen = unlessClosed(async ({ id, signal }) => {
  /** @type {Followed<Api.Season>} */
  const live = new Followed(`/seasons/${id}`, signal);
  await live.load();
  const [title, progress, rule] = [h("h1", { tabindex: -1, dir: "auto" }), h("p"), h("p", { class: "muted" })];
  const list = h("ol", { class: "scrolls season-columns", tabindex: 0, "aria-label": t("season.tab.standings") });
  live.lost.className = "tag gold";
  live.follow(() => {
    const { name, club_name, standings } = live.shown;
    const { scrollLeft } = list;
    fill(title, name);
    fill(progress, progressText(live.shown));
    fill(rule, isolated(club_name), ` · ${standings.length ? countingRule(live.shown) : t("season.no_standings")}`);
    fill(list, standings.map(({ rank, name, points }) => h("li", {}, rankMark(rank), isolated(name), h("b", {}, pointsText(points)))));
    list.classList.toggle("few", standings.length <= FEW);
    list.scrollLeft = scrollLeft;
  });
  every(PAGE_MS, signal, () => {
    const atEnd = list.scrollLeft + list.clientWidth >= list.scrollWidth - 2;
    list.scrollLeft = atEnd ? 0 : list.scrollLeft + list.getBoundingClientRect().width;
  });
  const back = { href: `#/season/${id}`, "aria-label": t("member.to_season") };
  const pane = h("section", { class: "panel season-pane" }, list, rule);
  return { title: live.shown.name, body: projector(signal, back, [title, progress, live.lost], pane), bare: true };
});
