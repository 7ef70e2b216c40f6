// A round's tables.

import { get } from "../api/http.js";
import { moment, t } from "../core/i18n.js";
import { go } from "../core/navigation.js";
import { playerName } from "../game/names.js";
import { button, linkButton } from "../ui/controls.js";
import { confirm } from "../ui/dialog.js";
import { h, isolated, range, spoken } from "../ui/dom.js";
import { tag } from "../ui/layout.js";
import { toast } from "../ui/notices.js";
import { named, pointsText, resultText, roundName, scoreText } from "./parts.js";
import { qualifyingText } from "./qualifying.js";
import { askResult } from "./result.js";

/** @import { LiveCompetition } from "./live-competition.js" */
/** @import { Child } from "../ui/dom.js" */

/** @param {LiveCompetition} live @param {Api.CompetitionRound} round */
export function roundPanel(live, round) {
  const competition = live.shown;
  const { id, duplicate, rules } = competition;
  const { number } = round;
  const chooser = h(
    "select",
    {
      "aria-label": t("competition.rounds"),
      "data-key": "round",
      onchange: (event) =>
        go(`#/competition/${id}?tab=rounds&round=${event.target.value}`, { replace: true }),
    },
    range(competition.round).map((index) =>
      h("option", { value: index + 1, selected: index + 1 === number }, roundName(competition, index + 1)),
    ),
  );
  const hands = range(rules.hands ?? 0).map((index) =>
    linkButton(
      t("hand.number", { number: index + 1 }),
      `#/hand/${id}?round=${number}&hand=${index + 1}`,
      "small",
    ),
  );
  return h(
    "section",
    { class: "panel" },
    h("h2", { class: "unseen-text" }, roundName(competition, number)),
    chooser,
    round.sealed && h("p", { class: "uncounted" }, t("sealed.text")),
    duplicate && !round.sealed && h("div", { class: "actions even" }, hands),
    tables(competition, round, (table) => details(live, round, table)),
    linkButton(t("competition.print"), `#/pairings/${id}?round=${number}`),
    takeBack(live, round),
  );
}

/** @param {LiveCompetition} live @param {Api.CompetitionRound} round */
function takeBack(live, { number, tables, started_at }) {
  const { me, status, rated, round, play } = live.shown;
  if (!me?.organiser || status !== "running" || rated || number !== round || tables.some(({ done }) => done))
    return null;
  const label = t("competition.take_back");
  async function act() {
    if (!(await confirm(label, t(`competition.take_back.${play}`), label))) return;
    // Another organiser may have drawn it again meanwhile.
    const now = await get(`${live.path}/rounds/${number}`).catch((error) => error.status === 404 || Promise.reject(error));
    if (now.started_at === started_at) return live.change("DELETE", `/rounds/${number}`);
    await live.refresh();
    toast(t("problem.result_changed"));
  }
  return button(label, act, { class: "button danger", "data-key": "take-back" });
}

/** @param {Api.Competition} competition @param {Api.CompetitionRound} round @param {(table: Api.CompetitionTable) => Child} [more] */
export function tables(competition, round, more) {
  const { names, byes } = round;
  /** @param {Api.CompetitionTable} table */
  const sides = ({ entries, scores, forfeited, points }) =>
    entries.map((entry, side) =>
      h(
        "span",
        { class: `side ${points && points[side] > points[1 - side] ? "won" : ""}` },
        named(names[entry]),
        competition.duplicate && points && h("small", {}, pointsText(competition, points[side])),
        h("b", {}, scoreText({ scores, forfeited }, side) ?? "–"),
      ),
    );
  const rows = round.tables.map((table) =>
    h(
      "li",
      { "aria-current": table.entries.includes(competition.me?.entry ?? "") && "true" },
      h("span", { class: "table-number" }, spoken(`${t("competition.table")} `), table.number),
      h(
        "div",
        {},
        sides(table),
        table.corrections.length > 0 && tag(t("competition.corrected"), "gold"),
        more?.(table),
      ),
    ),
  );
  return [
    h("ol", { class: "rows tables" }, rows),
    byes.length > 0 &&
      h(
        "p",
        {},
        `${t("competition.bye")}: `,
        byes.map((id, index) => [index > 0 && ", ", named(names[id])]),
      ),
  ];
}

/** @param {LiveCompetition} live @param {Api.CompetitionRound} round @param {Api.CompetitionTable} table */
function details(live, round, table) {
  const { me, play, groups, status } = live.shown;
  const { number, match, done, scores } = table;
  const mine = table.entries.includes(me?.entry ?? "");
  const notes = [
    groups > 1 && table.group && t("competition.group", { number: table.group }),
    !done && status === "running" && t("status.playing"),
    done && !scores && t("tournament.finished"),
    play === "online" && table.by_hand && t("competition.by_hand"),
  ];
  const action = t(done ? "competition.correct" : "competition.enter_score");
  return [
    table.corrections.map(({ from, from_forfeited, to, to_forfeited, by, at, note, qualifying }) =>
      h(
        "small",
        { class: "correction" },
        t("competition.correction", {
          from: resultText(from, from_forfeited),
          to: resultText(to, to_forfeited),
          name: playerName(by),
          time: moment(at),
        }),
        note && [" ", h("q", {}, isolated(note))],
        qualifying && [" ", h("strong", {}, qualifyingText(qualifying))],
      ),
    ),
    h(
      "div",
      { class: "actions" },
      h("small", {}, notes.filter(Boolean).join(" · ")),
      table.earlier_matches.map((id) => linkButton(t("competition.earlier"), `#/replay/${id}`, "small")),
      match &&
        (mine || !round.sealed) &&
        (done && !round.sealed && !table.by_hand
          ? linkButton(t("competition.replay"), `#/replay/${match}`, "small")
          : linkButton(t(mine && !done ? "notice.go" : "competition.watch"), `#/match/${match}`, "small")),
      me?.organiser &&
        status !== "cancelled" &&
        button(action, () => askResult(live, round, table), {
          class: `button small ${!done && play === "cards" ? "primary" : ""}`,
          "aria-label": `${action}: ${t("competition.table")} ${number}`,
          "data-key": `table-${number}`,
        }),
    ),
  ];
}
