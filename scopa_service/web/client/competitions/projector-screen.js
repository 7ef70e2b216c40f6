import { t } from "../core/i18n.js";
import { every } from "../core/timers.js";
import { codeBox } from "../ui/controls.js";
import { fill, h, refill } from "../ui/dom.js";
import { projector } from "../ui/projector.js";
import { isAtFinal, scoreboard } from "./final.js";
import { allRounds } from "./fixtures.js";
import { qrCode } from "./invite.js";
import { LiveCompetition } from "./live-competition.js";
import { isPastedOrder, named, progressText, roundName } from "./parts.js";
import { bracket, explanation, standings } from "./standings.js";
import { runningText, tables, watchLink } from "./tables.js";

/** @import { Reader } from "./live-competition.js" */
/** @import { Child } from "../ui/dom.js" */

const PAGE_MS = 8000;
const OVERLAP = 0.15; // of a page, so that no row is only ever seen cut in two

/** The competition for a whole room, with nobody at the keyboard. @param {Route} route @returns {Promise<Shown>} */
export async function projectorScreen({ id, signal }) {
  const live = new LiveCompetition(id);
  const [title, progress] = [h("h1", { tabindex: -1, dir: "auto" }), h("p")];
  const lost = h("p", { class: "tag gold", role: "status", hidden: true }, t("connection.lost"));
  const panes = [0, 1].map(() => h("section", { class: "panel", tabindex: 0 }));
  live.onConnection = (connected) => (lost.hidden = connected);

  await live.follow(signal, async (competition, read) => {
    // The room is not shown which row is the organiser's own.
    const forAll = { ...competition, me: null };
    const contents = competition.round
      ? await inPlay(forAll, read)
      : isPastedOrder(competition)
        ? [[h("h2", {}, t("competition.standings")), standings(forAll)]]
        : gathering(competition);
    return () => {
      fill(title, competition.name);
      fill(progress, progressText(competition));
      for (const [index, pane] of panes.entries()) {
        const { scrollTop } = pane;
        refill(pane, contents[index]);
        pane.hidden = !contents[index];
        pane.scrollTop = scrollTop;
      }
    };
  });
  every(PAGE_MS, signal, () => panes.forEach(turnPage));
  const back = { href: `#/competition/${id}`, "aria-label": t("table.competition") };
  return { title: live.shown.name, body: projector(signal, back, [title, progress, lost], panes), bare: true };
}

/** @param {Api.Competition} competition @returns {Child[]} */
function gathering({ entries, invite, play, entries_open }) {
  const names = entries.map(({ name, complete }) =>
    h("li", {}, named(name), !complete && h("small", {}, ` ${t("competition.single")}`)),
  );
  return [
    [h("h2", {}, t("competition.entries")), h("ol", { class: "numbered" }, names)],
    invite &&
      play === "online" &&
      entries_open && [h("h2", {}, t("competition.scan")), qrCode(invite), codeBox(invite, location.host)],
  ];
}

/** @param {Api.Competition} competition @param {Reader} read @returns {Promise<Child[]>} */
async function inPlay(competition, read) {
  const { system, round, status, league } = competition;
  const order =
    system === "knockout"
      ? [h("h2", {}, t("competition.bracket")), bracket(competition, await read("/bracket"))]
      : [h("h2", {}, t("competition.standings")), standings(competition), explanation(competition)];
  if (status !== "running" && !isAtFinal(competition)) return [order];
  /** @type {Api.CompetitionRound[]} */
  const rounds = league ? nextFixtures(await allRounds(read)) : [await read(`/rounds/${round}`)];
  if (isAtFinal(competition) && rounds[0].tables.length) return [scoreboard(competition, rounds[0]), round > 1 && order];
  /** @param {Api.CompetitionTable} table */
  const progress = (table) =>
    table.running && h("div", { class: "actions" }, h("small", {}, runningText(competition, table)), watchLink(table, "small"));
  const lists = rounds.map((each) => [h("h2", {}, roundName(competition, each.number)), tables(competition, each, progress)]);
  return [order, lists.length > 0 && lists];
}

/** Those being played, and all that are left of the two earliest rounds that have any. @param {Api.CompetitionRound[]} rounds */
const nextFixtures = (rounds) =>
  rounds
    .filter(({ tables }) => tables.some(({ done }) => !done))
    .map((round, index) => ({ ...round, byes: [], tables: round.tables.filter(({ done, running }) => running || (index < 2 && !done)) }))
    .filter(({ tables }) => tables.length);

/** Shows the next part of what does not fit, and after the last, the first. @param {HTMLElement} pane */
function turnPage(pane) {
  const atEnd = pane.scrollTop + pane.clientHeight >= pane.scrollHeight - 1;
  pane.scrollTop = atEnd ? 0 : pane.scrollTop + pane.clientHeight * (1 - OVERLAP);
}
