import { post } from "../api/http.js";
import { listed, t } from "../core/i18n.js";
import { go, linkTo } from "../core/navigation.js";
import { load } from "../core/storage.js";
import { playerName, terms } from "../game/names.js";
import { changeDetector } from "../matches/list.js";
import { hasShortClock, inviteTo, leaveTable, lostSeat, playing } from "../matches/mine.js";
import { notCountedNotice } from "../matches/not-counted.js";
import { answerButtons, awaitsMe, challengeText } from "../matches/notices.js";
import { LEVELS, lastSetup } from "../matches/setup.js";
import { peopleButton } from "../people/actions.js";
import { button, choice, codeBox, copyLink, field, linkButton } from "../ui/controls.js";
import { confirm, dialog } from "../ui/dialog.js";
import { h, refill } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { loading, page, section } from "../ui/layout.js";
import { announce } from "../ui/notices.js";
import { isAwaited, openSeats, seating } from "./seating.js";

/** @import { LiveMatch } from "../table/live-match.js" */

/** @param {LiveMatch} match */
export function waitingRoom(match) {
  const { kind, challenge } = match.view;
  const body = following(match, missing, (view) => {
    const needsInvite = openSeats(view).some((seat) => !isAwaited(seat));
    return [
      lostSeat(view) && h("p", { class: "lead" }, t("waiting.unseated"), " ", t("waiting.unseated.why")),
      challenge && awaitsMe(view) && h("p", {}, challengeText(view)),
      view.invite && needsInvite && !lostSeat(view) && invitation(view.invite),
      seatsPanel(match),
      view.seat !== null && theRule(view),
      actions(match),
    ];
  });
  const title = t(kind === "rematch" ? "waiting.rematch" : "waiting.title");
  return page(
    challenge ? t("challenge.title") : title,
    "narrow",
    h("p", { class: "lead" }, terms(match.view)),
    notCountedNotice(match.view),
    body,
  );
}

/**
 * A part of the screen that is drawn again whenever the table changes.
 * @param {LiveMatch} match @param {(view: Api.View) => string} status For a screen reader.
 * @param {(view: Api.View) => import("../ui/dom.js").Child} content
 */
export function following(match, status, content) {
  const element = h("div", { class: "stack" });
  const draw = () => refill(element, content(match.view));
  const hasChanged = changeDetector();
  hasChanged([match.view]);
  draw();
  match.on("connection", draw);
  match.on("view", () => {
    if (match.view.status !== "waiting" || !hasChanged([match.view])) return;
    draw();
    announce(status(match.view));
  });
  return element;
}

/** Who is away, if the table needs only them. @param {Api.MatchSummary} match */
export function awaited(match) {
  if (openSeats(match).length) return null;
  const away = match.seats.filter((seat, number) => seat.away && number !== match.seat);
  if (away.length) return t("waiting.away", { names: listed(away.map(playerName)), count: away.length });
  if (match.seat === null || !match.seats[match.seat].away) return null;
  // Otherwise I have only just come back.
  return t(playing().some(hasShortClock) ? "waiting.busy" : "loading");
}

/** @param {Api.MatchSummary} match */
const missing = (match) => awaited(match) ?? t("waiting.missing", { count: openSeats(match).length });

/** What happens if I go away, and how to hear of it. @param {Api.MatchSummary} match */
export function theRule(match) {
  const { live, kind, challenge, queue } = match;
  const inLobby = kind === "custom" && !challenge && match.public;
  const isPatient = (queue ? queue.pairs : kind === "custom" && !inLobby) && openSeats(match).length > 0;
  const rule = t(inLobby ? "waiting.rule.lobby" : "waiting.rule");
  const keeping = t(isPatient ? "waiting.rule.invite" : "waiting.rule.kept");
  return [
    h("p", { class: "muted" }, live ? `${rule} ${keeping}` : t("waiting.rule.slow")),
    (isPatient || !live) && !load("push") && linkButton(t(live ? "waiting.notify" : "notify.when_begun"), "#/notifications"),
  ];
}

/** @param {LiveMatch} match @param {Api.Seat} seat */
export async function removeFrom(match, seat) {
  const title = t("seat.remove.title", { name: playerName(seat) });
  if (await confirm(title, t(seat.away ? "seat.remove.away" : "seat.remove.there"), t("seat.remove")))
    await match.act("remove", { player: seat.id });
}

/** @param {string} code @param {string} [title] */
export function invitation(code, title = t("invite.title")) {
  const hash = `#/join/${code}`;
  const url = linkTo(hash);
  const share = () => navigator.share({ title: "Scopa", text: t("invite.message"), url }).catch(() => {});
  return section(
    title,
    codeBox(code, t("invite.code")),
    field(t("invite.link"), { value: url, readonly: true, onfocus: (event) => event.target.select() }),
    h(
      "div",
      { class: "actions even" },
      button([icon("link"), t("link.copy")], () => copyLink(hash), { class: "button primary", "data-key": "copy" }),
      "share" in navigator && button(t("invite.share"), share),
    ),
  );
}

/** @param {LiveMatch} match */
function seatsPanel(match) {
  const { view, connected } = match;
  const choosing = view.seat !== null && view.seats.length === 4;
  const move = (/** @type {number} */ seat) => post(`/invites/${view.invite}/accept`, { seat });
  return section(
    t("waiting.seats"),
    seating(view, { sit: choosing && move, remove: (seat) => removeFrom(match, seat) }),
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
  const { view } = match;
  const code = openSeats(view).length > 0 && inviteTo(view);
  const isHost = view.seat === view.host;
  if (awaitsMe(view)) return [h("div", { class: "actions even" }, answerButtons(view)), peopleButton(view)];
  if (view.seat === null) return code && linkButton(t("join.sit"), `#/join/${code}`, "primary");
  const quit = async () => {
    await leaveTable(view, isHost ? "cancel" : "withdraw");
    go("#/");
  };
  const close = view.challenge && view.seats.some(isAwaited) ? "challenge.withdraw" : "waiting.cancel";
  return [
    h(
      "div",
      { class: "actions even" },
      isHost &&
        openSeats(view).length > 0 &&
        button([icon("bot"), t("waiting.fill")], () => askLevel(match), { "data-key": "fill" }),
      button(t(isHost ? close : "waiting.leave"), quit, { class: "button danger", "data-key": "quit" }),
    ),
    peopleButton(view),
  ];
}

/** @param {LiveMatch} match */
export function askLevel(match) {
  let bot = lastSetup().level;
  dialog(t("waiting.fill"), (close) => [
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
      button(t("new.start"), () => match.act("fill", { bot }).then(close), { class: "button primary" }),
    ),
  ]);
}
