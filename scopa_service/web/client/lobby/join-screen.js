import { guestName } from "../account/guest-name.js";
import { Problem, get, me, post } from "../api/http.js";
import { listed, t } from "../core/i18n.js";
import { go, redraw } from "../core/navigation.js";
import { every } from "../core/timers.js";
import { playerName, terms } from "../game/names.js";
import { changeDetector } from "../matches/list.js";
import { notCountedNotice } from "../matches/not-counted.js";
import { form, linkButton } from "../ui/controls.js";
import { h, refill } from "../ui/dom.js";
import { empty, loading, page } from "../ui/layout.js";
import { toast } from "../ui/notices.js";
import { seating } from "./seating.js";

const REFRESH_MS = 3000;

/** @param {Route} route @returns {Promise<Shown>} */
export async function joinScreen({ id: code, signal }) {
  /** @type {Api.MatchSummary} */
  const match = await get(`/invites/${code}`);
  const enter = () => go(`#/match/${match.id}`, { replace: true });
  if (match.seat !== null || match.status === "aborted") {
    enter();
    return { title: t("loading"), body: loading() };
  }
  if (match.status !== "waiting") {
    return page(
      t("join.title"),
      "narrow",
      empty("people", t("join.full"), linkButton(t("join.watch"), `#/match/${match.id}`, "primary")),
    );
  }
  const name = guestName();
  /** @param {number} [seat] */
  async function sit(seat) {
    await name.commit();
    try {
      await post(`/invites/${code}/accept`, { seat });
      enter();
    } catch (error) {
      if (!(error instanceof Problem && error.code === "seat_taken")) throw error;
      // A table that has closed or begun says so itself.
      if (await refresh()) toast(error.message);
    }
  }
  const seats = h("div");
  const hasChanged = changeDetector();
  /** @param {Api.MatchSummary} table */
  const draw = (table) =>
    hasChanged([table]) &&
    refill(
      seats,
      table.queue
        ? h("p", {}, partnership(table))
        : [
            h("h2", { class: "unseen-text" }, t("waiting.seats")),
            seating(table, table.seats.length === 4 ? sit : null),
          ],
    );
  /** Resolves to whether the table is still waiting. */
  async function refresh() {
    /** @type {Api.MatchSummary} */
    const table = await get(`/invites/${code}`);
    if (table.status === "waiting") draw(table);
    else if (!signal.aborted) redraw();
    return table.status === "waiting";
  }
  draw(match);
  every(REFRESH_MS, signal, () => refresh().catch(() => {}));
  const hasAccount = me() && me()?.kind !== "guest";
  return page(
    t("join.title"),
    "narrow",
    h("p", { class: "lead" }, terms(match)),
    notCountedNotice(match),
    h(
      "div",
      { class: "panel" },
      form(t("join.sit"), () => sit(), name.element, seats),
    ),
    !hasAccount && linkButton(t("join.account"), "#/account"),
  );
}

/** An invite to queue as a pair. @param {Api.MatchSummary} table */
function partnership({ seats }) {
  const seated = seats.filter((seat) => seat.kind !== "open");
  return t(seated.length > 1 ? "queue.pair.ready" : "queue.pair.invited", { names: listed(seated.map(playerName)) });
}
