// The rematch of a finished match, as it stands now.

import { accountEvents } from "../api/account-events.js";
import { get, post } from "../api/http.js";
import { t } from "../core/i18n.js";
import { go } from "../core/navigation.js";
import { answerButtons, awaitsMe } from "../matches/notices.js";
import { button, linkButton } from "../ui/controls.js";
import { h, refill } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

/** @param {import("./live-match.js").LiveMatch} match */
export function rematchButtons(match) {
  const element = h("span", { class: "rematch" });
  const ask = async () => go(`#/match/${(await post(`${match.path}/rematch`)).id}`);
  /** @param {string} label */
  const askButton = (label) =>
    button([icon("again"), label], ask, { class: "button primary", autofocus: true, "data-key": "rematch" });

  /** @param {Api.MatchSummary | null} next */
  function buttons(next) {
    if (!next || next.status === "aborted") return askButton(t("result.rematch"));
    if (next.seat !== null)
      return linkButton(t(next.status === "finished" ? "offer.played" : "offer.go"), `#/match/${next.id}`, "primary");
    if (awaitsMe(next)) return answerButtons(next);
    if (next.status === "waiting") return askButton(t("result.join_rematch"));
    return [h("small", { class: "muted" }, t("offer.gone")), linkButton(t("new.title"), "#/new", "primary")];
  }

  /** @type {Api.MatchSummary | null} */
  let drawn = null;
  async function refresh() {
    const id = match.view.rematch;
    /** @type {Api.MatchSummary | null} */
    const next = id && element.isConnected ? await get(`/matches/${id}`).catch(() => null) : null;
    if (!next || next.id !== match.view.rematch || (next.id === drawn?.id && next.version <= drawn.version)) return;
    drawn = next;
    refill(element, buttons(next));
  }
  refill(element, buttons(null));
  // Once it is on the page.
  setTimeout(refresh);
  match.on("view", refresh);
  accountEvents.addEventListener("change", refresh, { signal: match.signal });
  return element;
}
