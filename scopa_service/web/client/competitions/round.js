// A round's tables, and the results that an organiser enters.

import { moment, t } from "../core/i18n.js";
import { go } from "../core/navigation.js";
import { playerName } from "../game/names.js";
import { button, choice, field, linkButton } from "../ui/controls.js";
import { confirm } from "../ui/dialog.js";
import { h, isolated, range, spoken } from "../ui/dom.js";
import { tag } from "../ui/layout.js";
import { ask, numberField, pointsText, roundName } from "./parts.js";

/** @import { LiveCompetition } from "./live-competition.js" */
/** @import { Child } from "../ui/dom.js" */

const MOST_POINTS = 999;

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
  );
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
        isolated(names[entry]),
        forfeited.includes(side) && tag(t("competition.forfeit")),
        competition.duplicate && points && h("small", {}, pointsText(competition, points[side])),
        h("b", {}, scores?.[side] ?? "–"),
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
        byes.map((id, index) => [index > 0 && ", ", isolated(names[id])]),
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
    table.corrections.map(({ from, to, by, at, note }) =>
      h(
        "small",
        { class: "correction" },
        t("competition.correction", {
          from: from.join("–"),
          to: to.join("–"),
          name: playerName(by),
          time: moment(at),
        }),
        note && [" ", h("q", {}, isolated(note))],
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

/** @param {LiveCompetition} live @param {Api.CompetitionRound} round @param {Api.CompetitionTable} table */
function askResult(live, round, { number, entries, scores, done, forfeited }) {
  const names = entries.map((entry) => round.names[entry]);
  const absences = [[], [0], [1], [0, 1]];
  let absent = absences.find((sides) => sides.join() === forfeited.join()) ?? absences[0];
  const points = h(
    "fieldset",
    { class: "score-fields" },
    names.map((name, side) => numberField(name, `side${side}`, scores?.[side], 0, MOST_POINTS)),
  );
  points.querySelector("input")?.toggleAttribute("autofocus");
  /** @param {number[]} sides */
  function setAbsent(sides) {
    absent = sides;
    points.disabled = points.hidden = sides.length > 0;
  }
  setAbsent(absent);
  /** @param {number[]} sides */
  const who = (sides) =>
    sides.length === 1 ? isolated(names[sides[0]]) : t(sides.length ? "competition.both" : "competition.nobody");
  /** @param {Record<string, string>} values */
  async function save({ side0, side1, note }) {
    const overrides = live.shown.play === "online" && !done;
    if (overrides && !(await confirm(t("competition.override"), t("competition.override.text"), t("competition.override"))))
      return false;
    const result = absent.length ? { forfeited: absent } : { scores: [Number(side0), Number(side1)] };
    const path = `/rounds/${round.number}/tables/${number}/result`;
    await live.change("POST", path, { ...result, note: note || undefined });
    return true;
  }
  ask(
    `${roundName(live.shown, round.number)} · ${t("competition.table")} ${number}`,
    t("competition.save"),
    save,
    done && h("p", { class: "muted" }, t("competition.correct.text")),
    points,
    h("div", { class: "absences" }, choice(t("competition.no_show"), absences, absent, who, setAbsent)),
    done && field(t("competition.note"), { name: "note", maxlength: 200, placeholder: t("name.optional") }),
  );
}
