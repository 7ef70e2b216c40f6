import { get } from "../api/http.js";
import { t } from "../core/i18n.js";
import { every } from "../core/timers.js";
import { FORMATS } from "../game/names.js";
import { liveRow } from "../matches/live.js";
import { linkButton, tabs } from "../ui/controls.js";
import { h, refill } from "../ui/dom.js";
import { empty, page, paged } from "../ui/layout.js";
import "./strings.js";

const REFRESH_MS = 10_000;

/** `#/live/FORMAT`, and with `?bots` the matches in which no person plays. @param {Route} route */
export async function liveScreen({ id, query, signal }) {
  const format = FORMATS.find((each) => each === id) ?? "";
  const bots = query.has("bots");
  const panel = h("div", { class: "panel" });
  let drawn = 0;
  async function refresh() {
    /** @type {Page<Api.LiveMatch>} */
    const first = await get(`/live?bots=${bots}${format && `&format=${format}`}`);
    // Somebody who has read on keeps their place.
    if (panel.querySelectorAll("li").length > drawn) return;
    drawn = first.results.length;
    const list = h("ul", { class: "rows live" });
    const none = empty("cards", t(bots ? "live.none.bots" : "live.none"), !bots && linkButton(t("lobby.find"), "#/lobby", "primary"));
    refill(panel, drawn ? [list, paged(list, first, liveRow)] : none);
  }
  await refresh();
  every(REFRESH_MS, signal, () => refresh().catch(() => {}));
  return page(
    t(bots ? "live.bots" : "live.title"),
    "medium",
    tabs(
      t("new.format"),
      [/** @type {const} */ (""), ...FORMATS].map((each) => [
        t(each ? `format.${each}` : "live.any"),
        `#/live/${each}${bots ? "?bots" : ""}`,
        each === format,
      ]),
    ),
    panel,
  );
}
