// What must not be missed on any screen: a match that began out of sight, a challenge, a rematch on offer.
// A competition's round does not wait to be answered: it takes the player to the table.

import { accountEvents } from "../api/account-events.js";
import { get, me, post } from "../api/http.js";
import { listed, t } from "../core/i18n.js";
import { go, isAt } from "../core/navigation.js";
import { load, save } from "../core/storage.js";
import { playerName, terms } from "../game/names.js";
import { button, iconButton, linkButton } from "../ui/controls.js";
import { h, refill } from "../ui/dom.js";
import { announce, toast } from "../ui/notices.js";
import { notCountedNotice } from "./not-counted.js";

const MOST_SHOWN = 2;
const MOST_REMEMBERED = 100;
// A match that is further on than this was played on another device, or its clock would have ended it.
const FIRST_TURNS = 3;

const element = h("div", { class: "notice-bars" });
/** @type {Api.MatchSummary[]} */
let matches = [];
/** @type {string[]} */
let shown = [];
let asked = 0;
/** The tables that this page has gone to by itself, so that it is possible to leave one. */
const visited = new Set();
/** The challenges that are to be answered later. */
const putOff = new Set();
/** @type {string[]} */
let inPlay = [];

/** The notices, for the screen that is being opened. @param {boolean} overTable */
export function matchNotices(overTable) {
  element.classList.toggle("over-table", overTable);
  draw();
  return element;
}

/** This browser has shown the match in play, which therefore needs no notice. @param {string} id */
export function markSeen(id) {
  if (!seen().includes(id)) save("seen", [...seen(), id].slice(-MOST_REMEMBERED));
  matches = matches.filter((match) => match.id !== id);
}

/** @returns {string[]} */
const seen = () => load("seen") ?? [];

accountEvents.addEventListener("change", async () => {
  const mine = ++asked;
  const paths = me() ? ["/matches?status=playing", "/me/challenges"] : [];
  /** @type {Page<Api.MatchSummary>[] | null} */
  const pages = await Promise.all(paths.map(get)).catch(() => null);
  if (!pages || mine !== asked) return;
  matches = pages.flatMap((page) => page.results);
  inPlay = pages[0]?.results.map((match) => match.id) ?? [];
  const round = matches.find((match) => match.competition && isDue(match) && !visited.has(match.id));
  // The screen that a whole room is reading stays, though an organiser who also plays is logged in on it.
  if (round && !location.hash.startsWith("#/projector/")) {
    visited.add(round.id);
    go(`#/match/${round.id}`);
    announce(t("notice.round"));
  } else draw();
});

function draw() {
  const due = matches.filter(isDue).slice(0, MOST_SHOWN);
  const ids = due.map((match) => match.id + match.status);
  if (ids.join() === shown.join()) return;
  refill(element, due.map(notice));
  for (const match of due.filter((_, index) => !shown.includes(ids[index]))) {
    // An open dialog covers the page.
    if ((match.status === "playing" || match.challenge) && document.querySelector("dialog[open]"))
      toast(headline(match), " ", h("a", { href: `#/match/${match.id}` }, t("notice.go")));
    else announce(headline(match));
  }
  shown = ids;
}

/** @param {Api.MatchSummary} match */
function isDue(match) {
  if (isAt(`#/match/${match.id}`)) return false;
  if (match.status === "waiting") return !match.challenge || (!putOff.has(match.id) && !isBusy());
  const justBegun = Boolean(match.competition) || match.ply < FIRST_TURNS * match.seats.length;
  return justBegun && others(match).length > 0 && !seen().includes(match.id);
}

/** Anyone may send a challenge, so it covers neither my match nor a room's screen. */
const isBusy = () => inPlay.some((id) => isAt(`#/match/${id}`)) || location.hash.startsWith("#/projector/");

/** @param {Api.MatchSummary} match */
const others = (match) => match.seats.filter((seat, number) => seat.id && number !== match.seat);

/** @param {Api.MatchSummary} match */
const headline = (match) =>
  match.status === "playing"
    ? t(match.competition ? "notice.round" : "notice.began")
    : match.challenge
      ? challengeText(match)
      : t("offer.made", { name: listed(others(match).map(playerName)), count: others(match).length });

/** @param {Api.MatchSummary} match A challenge that awaits me. */
export function challengeText({ seats, host }) {
  const challenger = seats[host ?? 0];
  const together = seats.some((seat) => seat.reserved_for === me()?.id && seat.side === challenger.side);
  return t(together ? "challenge.partner" : "challenge.made", { name: playerName(challenger) });
}

/** @param {Api.MatchSummary} match */
function notice(match) {
  const dismiss = () => {
    if (match.status === "playing") markSeen(match.id);
    else putOff.add(match.id);
    draw();
  };
  const onward = [
    linkButton(t("notice.go"), `#/match/${match.id}`, "small primary"),
    iconButton("close", t("dismiss"), dismiss),
  ];
  const isChallenge = match.status === "waiting" && match.challenge;
  const title = isChallenge ? h("a", { href: `#/match/${match.id}` }, headline(match)) : headline(match);
  const answers = [answerButtons(match, "small"), isChallenge && iconButton("close", t("challenge.later"), dismiss)];
  return h(
    "section",
    { class: "notice-bar", "aria-label": headline(match) },
    h("p", {}, h("b", { dir: "auto" }, title), h("small", {}, terms(match))),
    match.status === "waiting" && notCountedNotice(match),
    h("div", { class: "actions" }, match.status === "playing" ? onward : answers),
  );
}

/** Decline and Accept, for a seat that is reserved for me. @param {Api.MatchSummary} match @param {string} [size] */
export function answerButtons({ id, challenge }, size = "") {
  const decline = async () => {
    await post(`/matches/${id}/decline`);
    accountEvents.dispatchEvent(new Event("change"));
  };
  const accept = async () => {
    await post(`/matches/${id}/accept`).finally(() => accountEvents.dispatchEvent(new Event("change")));
    go(`#/match/${id}`);
  };
  return [
    button(t("offer.decline"), decline, { class: `button ${size}`, "data-key": `decline-${id}` }),
    button(t(challenge ? "challenge.accept" : "result.join_rematch"), accept, {
      class: `button primary ${size}`,
      "data-key": `accept-${id}`,
    }),
  ];
}

/** Whether the table still waits for my answer. @param {Api.MatchSummary} match */
export const awaitsMe = ({ status, seats }) =>
  status === "waiting" && seats.some((seat) => seat.reserved_for && seat.reserved_for === me()?.id && !seat.declined);
