// Other people's matches in play, in a list.

import { get } from "../api/http.js";
import { t } from "../core/i18n.js";
import { every } from "../core/timers.js";
import { sideName, sidesOf, terms } from "../game/names.js";
import { linkButton } from "../ui/controls.js";
import { h, isolated, refill } from "../ui/dom.js";
import { row, section, tag } from "../ui/layout.js";

const ON_HOME = 3;
const HOME_REFRESH_MS = 30_000;

/** @param {Api.LiveMatch} match */
export function liveRow(match) {
  const watched = { seats: match.seats, seat: null };
  const sides = sidesOf(watched).map((side) => [side > 0 && " – ", isolated(sideName(watched, side))]);
  const item = row(
    `#/match/${match.id}`,
    null,
    sides,
    terms(match),
    h("b", {}, match.scores.join("–")),
    match.final && tag(t("live.final"), "gold"),
  );
  if (match.competition_name) item.querySelector("small")?.prepend(isolated(match.competition_name), " · ");
  item.querySelector("a")?.setAttribute("data-key", match.id);
  return item;
}

/** The best few, for Home, which does not wait for them. @param {AbortSignal} signal */
export function bestLive(signal) {
  const element = h("div", { class: "stack", hidden: true });
  async function refresh() {
    /** @type {Page<Api.LiveMatch> | null} */
    const page = await get(`/live?limit=${ON_HOME}`).catch(() => null);
    // Home lists my own already.
    const rows = (page?.results ?? []).filter(({ seat }) => seat === null).map(liveRow);
    element.hidden = !rows.length;
    refill(
      element,
      rows.length > 0 && section(t("live.title"), h("ul", { class: "rows live" }, rows), linkButton(t("live.all"), "#/live")),
    );
  }
  refresh();
  every(HOME_REFRESH_MS, signal, refresh);
  return element;
}
