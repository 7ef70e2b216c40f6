// What the reader has to do in a competition, or wait for.

import { serverNow } from "../api/http.js";
import { t } from "../core/i18n.js";
import { button, linkButton } from "../ui/controls.js";
import { dialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { entryMenu } from "./entries.js";
import { allRounds } from "./fixtures.js";
import { codeButton, entryForm, invitation } from "./invite.js";
import { isOver } from "./live-competition.js";
import { isMine, myEntry, named, rotates, sideNames, sidesOf } from "./parts.js";
import { myWaits } from "./ready.js";
import { sheetLink } from "./round.js";

/** @import { LiveCompetition, Reader } from "./live-competition.js" */
/** @import { Child } from "../ui/dom.js" */

const DAY_MS = 86_400_000;

/** @param {LiveCompetition} live @param {Api.Competition} competition @param {Reader} read @returns {Promise<() => Child>} */
export async function myPart(live, competition, read) {
  const { me, league, round, round_in_play, play } = competition;
  const involved = (round_in_play || mayDispute(competition)) && (me?.table || myEntry(competition));
  /** @type {Api.CompetitionRound[]} */
  const rounds = !involved ? [] : !league ? [await read(`/rounds/${round}`)] : play === "online" ? await allRounds(read) : [];
  return () => [whereIAm(live, rounds), myWaits(live, rounds), !isOver(competition) && myActions(live)];
}

/** The latest round's score sheets stay open between rounds, and for a day after the end. @param {Api.Competition} competition */
const mayDispute = ({ reporting, status, ended_at }) =>
  reporting === "players" &&
  (status === "running" || (status === "finished" && serverNow() < Date.parse(ended_at ?? "") + DAY_MS));

/** @param {LiveCompetition} live @param {Api.CompetitionRound[]} rounds Those in which I may be playing. */
function whereIAm({ shown: competition }, rounds) {
  const { me, play } = competition;
  const entry = myEntry(competition);
  /** Online it goes by who was dealt in, since a substitute may have taken over the entry. @param {Api.CompetitionTable} table */
  const isSeat = (table) => (play === "online" ? me?.match && table.match === me.match && !table.done : isMine(competition, table));
  const round = rounds.find(({ tables }) => tables.some(isSeat));
  const table = round?.tables.find(isSeat);
  const resting = rotates(competition) && competition.round_in_play && rounds[0]?.byes.includes(entry?.id ?? "");
  const playing = round && table && !table.done && !entry?.withdrawn;
  const state = entry && (playing ? seatText(competition, entry, round, table) : myState(competition, entry, resting));
  return [
    entry && !isOver(competition) && h("p", {}, named(entry.name), ": ", state),
    table?.match && linkButton(t("competition.my_table", { number: table.number }), `#/match/${table.match}`, "gold"),
    table && sheetLink(table, table.done ? "" : "gold"),
  ];
}

/** @param {Api.Competition} competition @param {Api.CompetitionEntry} entry @param {Api.CompetitionRound} round @param {Api.CompetitionTable} table */
function seatText({ play }, { id }, round, table) {
  if (play === "online") return t("competition.me.seated");
  const side = sidesOf(table).findIndex((entries) => entries.includes(id));
  const partner = sidesOf(table)[side].find((each) => each !== id);
  const against = sideNames(round, table)[1 - side];
  return t(partner ? "competition.me.partnered" : "competition.me.table", {
    number: table.number,
    partner: round.names[partner ?? id],
    against,
  });
}

/** @param {Api.Competition} competition @param {Api.CompetitionEntry} entry @param {boolean} resting */
function myState({ system, round_in_play, standings, play, league }, entry, resting) {
  if (entry.withdrawn)
    return t(entry.withdrawn_because === "no_show" && play === "online" ? "competition.me.absent" : "competition.me.withdrawn");
  if (!entry.complete) return t("competition.me.single");
  const row = standings.find((each) => each.entry === entry.id);
  if (system === "knockout" && row?.losses) return t("competition.me.out");
  if (league && round_in_play && play === "online") return t("competition.me.league");
  if (resting) return t("competition.me.resting");
  if (round_in_play && !league) return t("competition.me.free");
  return t(play === "online" && !league ? "competition.me.waiting" : "competition.me.in");
}

/** @param {LiveCompetition} live */
function myActions(live) {
  const competition = live.shown;
  const { me, play, invite, entries_open } = competition;
  if (play !== "online") return null;
  const entry = myEntry(competition);
  const enter = () => void dialog(t("competition.enter"), () => entryForm(competition, invite ? { invite } : {}));
  const showInvite = (/** @type {string} */ code) =>
    void dialog(t("competition.invite"), () => invitation(code, t("invite.code")));
  const lacksPartner = entry && !entry.complete && !entry.withdrawn;
  return [
    lacksPartner && entry.code && invitation(entry.code, t("competition.partner_code")),
    h(
      "div",
      { class: "actions even" },
      !entry &&
        entries_open &&
        (competition.public || invite
          ? button(t("competition.enter"), enter, {
              class: `button ${me?.organiser ? "" : "primary"}`,
              "data-key": "enter",
            })
          : codeButton(t("lobby.code"))),
      lacksPartner && codeButton(t("competition.have_partner")),
      entry && button(t("competition.my_entry"), () => entryMenu(live, entry), { "data-key": "mine" }),
      invite && entries_open && button(t("competition.invite"), () => showInvite(invite), { "data-key": "invite" }),
    ),
  ];
}
