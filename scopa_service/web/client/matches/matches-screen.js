import { accountEvents } from "../api/account-events.js";
import { get, me } from "../api/http.js";
import { t } from "../core/i18n.js";
import { every } from "../core/timers.js";
import { linkButton, tabs } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { empty, page, paged } from "../ui/layout.js";
import { changeDetector, matchRow } from "./list.js";

const REFRESH_MS = 15_000;
const FILTERS = { all: "closed=false", turn: "my_turn=true", playing: "status=playing", finished: "status=finished" };

/** @param {Route} route */
export async function matchesScreen({ id, signal }) {
  const filters = /** @type {(keyof typeof FILTERS)[]} */ (Object.keys(FILTERS));
  const filter = filters.find((each) => each === id) ?? "all";
  const panel = h("div", { class: "panel" });
  const hasChanged = changeDetector();
  async function refresh() {
    /** @type {Page<Api.MatchSummary>} */
    const first = me() ? await get(`/matches?${FILTERS[filter]}`) : { results: [], next: null };
    if (!hasChanged(first.results)) return;
    const list = h("ul", { class: "rows" });
    const none = empty("cards", t(`matches.${filter}.empty`), linkButton(t("new.title"), "#/new", "primary"));
    fill(panel, first.results.length ? [list, paged(list, first, matchRow)] : none);
  }
  await refresh();
  const update = () => refresh().catch(() => {});
  accountEvents.addEventListener("change", update, { signal });
  // No event tells of another player's move, or of someone joining a table.
  every(REFRESH_MS, signal, update);
  const links = tabs(
    t("matches.filter"),
    filters.map((each) => [t(`matches.${each}`), `#/matches/${each}`, each === filter]),
  );
  return page(t("matches.title"), "medium", links, panel);
}
