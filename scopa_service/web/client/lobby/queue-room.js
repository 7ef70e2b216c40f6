// The wait in a quick-match queue: for a partner first, if one is to come, and then for the others.

import { serverNow } from "../api/http.js";
import { listed, t } from "../core/i18n.js";
import { go, redraw } from "../core/navigation.js";
import { every } from "../core/timers.js";
import { playerName, terms } from "../game/names.js";
import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { loading, page, section } from "../ui/layout.js";
import { announce } from "../ui/notices.js";
import { awaitsPartner, holdSeat } from "./lease.js";
import { askLevel, invitation } from "./waiting-room.js";

const TICK_MS = 1000;
// This device's idea of the server's time may be so far ahead.
const CLOCK_SLACK_MS = 2000;

/** @param {import("../table/live-match.js").LiveMatch} match */
export function queueRoom(match) {
  const { view } = match;
  const { pairs, close_ratings, bot_offer_at } = view.queue ?? {};
  const alone = awaitsPartner(view);
  const status = h("div");
  const drawStatus = () => {
    const looking = alone ? "queue.partner" : pairs ? "queue.looking.pair" : "queue.looking";
    fill(status, loading(t(match.connected ? looking : "connection.lost")));
  };
  drawStatus();
  match.on("connection", drawStatus);
  match.on("view", () => match.view.status === "waiting" && match.view.queue?.bot_offer_at !== bot_offer_at && redraw());

  const offer = section(
    t("queue.offer"),
    h("p", { class: "muted" }, t("queue.offer.text")),
    button([icon("bot"), t("queue.offer.take")], () => askLevel(match), { class: "button primary" }),
  );
  const isOffered = () => serverNow() >= Date.parse(bot_offer_at ?? "") + CLOCK_SLACK_MS;
  offer.hidden = !isOffered();
  every(TICK_MS, match.signal, () => {
    if (!offer.hidden || !isOffered()) return;
    offer.hidden = false;
    announce(t("queue.offer.text"));
  });

  const leave = async () => {
    await match.act("withdraw");
    go("#/");
  };
  const seated = view.seats.filter((seat) => seat.kind !== "open");
  return page(
    t(alone ? "queue.partner.title" : "waiting.quick"),
    "narrow",
    h("p", { class: "lead" }, terms(view)),
    alone && view.invite && invitation(view.invite, t("queue.partner.invite")),
    offer,
    h(
      "div",
      { class: "panel" },
      pairs && !alone && h("p", {}, t("queue.pair.ready", { names: listed(seated.map(playerName)) })),
      status,
      close_ratings && !alone && h("p", { class: "muted" }, t("queue.close")),
      !pairs && view.seats.length === 4 && h("p", { class: "muted" }, t("queue.draw")),
    ),
    h("p", { class: "muted" }, holdSeat(match)),
    button(t("waiting.leave"), leave, { class: "button danger" }),
  );
}
