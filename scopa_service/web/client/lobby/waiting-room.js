import { post } from "../api/http.js";
import { t } from "../core/i18n.js";
import { go, linkTo } from "../core/navigation.js";
import { load } from "../core/storage.js";
import { terms } from "../game/names.js";
import { changeDetector } from "../matches/list.js";
import { notCountedNotice } from "../matches/not-counted.js";
import { answerButtons, awaitsMe, challengeText } from "../matches/notices.js";
import { LEVELS, lastSetup } from "../matches/setup.js";
import { peopleButton } from "../people/actions.js";
import { button, choice, copyLink, field, linkButton } from "../ui/controls.js";
import { dialog } from "../ui/dialog.js";
import { h, refill } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { loading, page, section } from "../ui/layout.js";
import { announce } from "../ui/notices.js";
import { holdSeat, isShort } from "./lease.js";
import { isAwaited, seating } from "./seating.js";

/** @import { LiveMatch } from "../table/live-match.js" */

/** @param {LiveMatch} match */
export function waitingRoom(match) {
  const { kind, invite, challenge } = match.view;
  const seats = h("div", { class: "stack" });
  const draw = () => refill(seats, challenge ? challengePanels(match) : seatsPanel(match), actions(match));
  const hasChanged = changeDetector();
  hasChanged([match.view]);
  draw();
  match.on("connection", draw);
  match.on("view", () => {
    if (!hasChanged([match.view])) return;
    draw();
    announce(missing(match.view));
  });
  const lease = holdSeat(match);
  const title = t(kind === "rematch" ? "waiting.rematch" : "waiting.title");
  return page(
    challenge ? t("challenge.title") : title,
    "narrow",
    h("p", { class: "lead" }, terms(match.view)),
    notCountedNotice(match.view),
    invite && kind === "custom" && !challenge && invitation(invite),
    lease && h("p", { class: "muted" }, lease),
    seats,
    !lease && match.view.seat !== null && !load("push") && linkButton(t("notify.when_begun"), "#/notifications"),
  );
}

/** @param {Api.MatchSummary} match */
const missing = ({ seats }) =>
  t("waiting.missing", { count: seats.filter((seat) => seat.kind === "open").length });

/** @param {LiveMatch} match */
function challengePanels(match) {
  const { view } = match;
  const hasFreeSeat = view.seats.some((seat) => seat.kind === "open" && !isAwaited(seat));
  return [
    awaitsMe(view) && h("p", {}, challengeText(view)),
    view.seat !== null && !isShort(view) && h("p", { class: "muted" }, t("challenge.patient")),
    view.rated && h("p", { class: "muted" }, t("challenge.rated")),
    seatsPanel(match),
    view.invite && hasFreeSeat && invitation(view.invite),
  ];
}

/** @param {string} code @param {string} [title] */
export function invitation(code, title = t("invite.title")) {
  const hash = `#/join/${code}`;
  const url = linkTo(hash);
  const share = () => navigator.share({ title: "Scopa", text: t("invite.message"), url }).catch(() => {});
  return section(
    title,
    h(
      "p",
      { class: "invite-code" },
      h("small", {}, t("invite.code")),
      h("b", {}, code.replace(/^(.{4})/, "$1 ")),
    ),
    field(t("invite.link"), { value: url, readonly: true, onfocus: (event) => event.target.select() }),
    h(
      "div",
      { class: "actions even" },
      button([icon("link"), t("link.copy")], () => copyLink(hash), { class: "button primary" }),
      "share" in navigator && button(t("invite.share"), share),
    ),
  );
}

/** @param {LiveMatch} match */
function seatsPanel({ view, connected }) {
  const choosing = view.invite && view.seat !== null && view.seats.length === 4;
  const move = (/** @type {number} */ seat) => post(`/invites/${view.invite}/accept`, { seat });
  return section(
    t("waiting.seats"),
    seating(view, choosing ? move : null),
    view.seats.map(
      ({ reserved_name: name, declined }) =>
        name &&
        (declined || !view.challenge) &&
        h("p", { class: "muted" }, t(declined ? "offer.declined" : "offer.awaited", { name })),
    ),
    loading(connected ? missing(view) : t("connection.lost")),
  );
}

/** @param {LiveMatch} match */
function actions(match) {
  const { seat, host, invite } = match.view;
  /** @param {string} action */
  const quit = (action) => async () => {
    await match.act(action);
    go("#/");
  };
  if (awaitsMe(match.view))
    return [h("div", { class: "actions even" }, answerButtons(match.view)), peopleButton(match.view)];
  const close = match.view.challenge ? "challenge.withdraw" : "waiting.cancel";
  if (seat === null) return invite && linkButton(t("join.sit"), `#/join/${invite}`, "primary");
  return h(
    "div",
    { class: "actions even" },
    seat === host && button([icon("bot"), t("waiting.fill")], () => askLevel(match), { "data-key": "fill" }),
    button(t(seat === host ? close : "waiting.leave"), quit(seat === host ? "cancel" : "withdraw"), {
      class: "button danger",
      "data-key": "quit",
    }),
  );
}

/** @param {LiveMatch} match */
export function askLevel(match) {
  let bot = lastSetup().level;
  dialog(t("waiting.fill"), () => [
    choice(
      t("new.level"),
      LEVELS,
      bot,
      (level) => t(`level.${level}`),
      (level) => (bot = level),
    ),
    h(
      "div",
      { class: "actions" },
      button(t("new.start"), () => match.act("fill", { bot }), { class: "button primary" }),
    ),
  ]);
}
