import { accountEvents } from "../account-events.js";
import { get, me } from "../api/http.js";
import { t } from "../i18n.js";
import { matchRow } from "../match-row.js";
import { linkButton, tabs } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { empty, page, paged } from "../ui/layout.js";

const FILTERS = { all: "", turn: "my_turn=true", playing: "status=playing", finished: "status=finished" };

/** @param {Route} route */
export default async function myMatches({ id, signal }) {
  const filters = /** @type {(keyof typeof FILTERS)[]} */ (Object.keys(FILTERS));
  const filter = filters.find((each) => each === id) ?? "all";
  const panel = h("div", { class: "panel" });
  async function refresh() {
    /** @type {Page<Summary>} */
    const first = me() ? await get(`/matches?${FILTERS[filter]}`) : { results: [], next: null };
    const list = h("ul", { class: "rows" });
    const none = empty("cards", t(`matches.${filter}.empty`), linkButton(t("new.title"), "#/new", "primary"));
    fill(panel, first.results.length ? [list, paged(list, first, matchRow)] : none);
  }
  await refresh();
  accountEvents.addEventListener("change", () => refresh().catch(() => {}), { signal });
  const links = tabs(
    t("matches.filter"),
    filters.map((each) => [t(`matches.${each}`), `#/matches/${each}`, each === filter]),
  );
  return page(t("matches.title"), "medium", links, panel);
}
