import { get, me, post, request } from "../api/http.js";
import { today } from "../clubs/days.js";
import { isOver } from "../competitions/live-competition.js";
import { numberField, rotates } from "../competitions/parts.js";
import "../clubs/evening-strings.js";
import { duration, t } from "../core/i18n.js";
import { go, goBack } from "../core/navigation.js";
import { catalogue, isStandard, rulesPicker } from "../game/rules-picker.js";
import { PLAIN } from "../matches/setup.js";
import { choice, field, form, linkButton, toggle } from "../ui/controls.js";
import { h, refill } from "../ui/dom.js";
import { empty, page } from "../ui/layout.js";
import { clubField, myClubs } from "./club-field.js";

const CLOCKS = [null, 15, 30, 60, 86400];
const PAUSES = [null, 30, 120, 300, 86400];
const OUTCOMES = /** @type {const} */ (["win", "draw", "loss"]);
const SWITCHES = /** @type {const} */ ({
  league: "competition.league",
  duplicate: "competition.duplicate",
  rated: "competition.rated",
  public: "competition.public",
});
const MOST_ROUNDS = 30;
const MOST_GROUPS = 32;
const MOST_POINTS = 1000;
const LONGEST_DESCRIPTION = 1000;

/** @typedef {Pick<Api.Competition, keyof Api.NewCompetition & keyof Api.Competition>} CompetitionSettings */

/** @type {CompetitionSettings} */
const USUAL = {
  name: "",
  description: "",
  date: null,
  club: null,
  season: null,
  play: "online",
  partners: "fixed",
  system: "swiss",
  league: false,
  rounds: 5,
  groups: 1,
  rules: { ...PLAIN.rules, format: "scopone", players: 4, hands: 4 },
  points: [1, 0.5, 0],
  reporting: "organisers",
  turn_seconds: 30,
  duplicate: false,
  rated: false,
  public: false,
  starts_at: null,
  pause_seconds: null,
};

/**
 * `#/organise` makes a competition, a club's with `?season=ID` or `?club=ID`. `#/organise/ID` changes one.
 * @param {Route} route
 */
export async function organiseScreen({ id, query }) {
  const title = t(id ? "competition.edit" : "competition.organise");
  if (me()?.kind !== "registered") {
    const logIn = linkButton(t("join.account"), "#/account", "primary");
    return page(title, "narrow", empty("trophy", t("competition.organise.guest"), logIn));
  }
  const [known, clubs] = await Promise.all([catalogue(), myClubs()]);
  /** @type {Api.Competition | null} */
  const before = id ? await get(`/competitions/${id}`) : null;
  const over = Boolean(before && isOver(before));
  const begun = over || Boolean(before?.round);
  const keys = /** @type {(keyof CompetitionSettings)[]} */ (Object.keys(USUAL));
  /** @type {CompetitionSettings} */
  const settings = { ...USUAL, ...(before ? Object.fromEntries(keys.map((key) => [key, before[key]])) : evening(clubs, query)) };
  if (!before && !settings.club && (query.has("club") || query.has("season")))
    return page(title, "narrow", empty("people", t("competition.not_staff"), linkButton(t("nav.tournaments"), "#/tournaments")));

  // Fields that are typed in are made once, and hidden where they do not apply.
  const [kind, rules, options, rare] = [0, 1, 2, 3].map(() => h("div", { class: "form" }));
  const fewest = Math.max(before?.round ?? 1, 1);
  const rounds = numberField(t("competition.rounds"), "rounds", settings.rounds ?? USUAL.rounds, fewest, MOST_ROUNDS);
  const groups = numberField(t("competition.groups"), "groups", settings.groups, 1, MOST_GROUPS);
  const points = pointsFields(settings.points);
  const date = field(t("field.date"), { name: "date", type: "date", value: settings.date, min: "1900-01-01", max: "2100-12-31" });
  const dated = Boolean(settings.club || settings.date);
  const start = localTime(settings.starts_at);
  const startField = field(
    t("competition.starts_at"),
    { name: "starts_at", type: "datetime-local", value: start },
    t("competition.starts_at.help"),
  );

  const online = () => settings.play === "online";
  const mayLeague = () => settings.system === "round_robin" && !rotates(settings);
  const inStep = () => online() && !rotates(settings) && !settings.league;
  const mayDuplicate = () => inStep() && settings.system !== "knockout" && Boolean(settings.rules.hands);
  const mayRate = () => online() && settings.turn_seconds !== null && isStandard(known, settings.rules);
  const mayList = () => clubs.find((club) => club.id === settings.club)?.public ?? true;

  /** Makes a change, and undoes whatever cannot go with it. @param {Partial<CompetitionSettings>} change */
  function set(change) {
    // Partners rotate among four. They stay four through a change of game, until two is asked for.
    if (change.rules?.players === 2 && change.rules.format === settings.rules.format) settings.partners = "fixed";
    Object.assign(settings, change);
    settings.public &&= mayList();
    if (!begun) {
      if (rotates(settings) && settings.system === "knockout") settings.system = "swiss";
      if (rotates(settings) && settings.rules.players !== 4) pickRules({ ...settings.rules, players: 4 });
      if (online()) settings.reporting = "organisers";
      settings.league &&= mayLeague();
      if (settings.league) settings.pause_seconds = null;
      settings.duplicate &&= mayDuplicate();
      settings.rated &&= mayRate();
    }
    offer(rounds, settings.system === "swiss" && !over);
    offer(groups, mayLeague() && !begun);
    offer(points, settings.system !== "knockout" && !settings.duplicate && !begun);
    refill(kind, !begun && kindFields());
    refill(options, !over && playFields(), mayList() && option("public"), online() && timingFields());
    refill(rare, !online() && timingFields());
  }

  /** @param {Api.Rules} chosen */
  function pickRules(chosen) {
    settings.rules = chosen;
    refill(rules, !begun && rulesPicker(chosen, (rules) => set({ rules }), true));
  }

  const kindFields = () => [
    choice(
      t("competition.play"),
      /** @type {const} */ (["online", "cards"]),
      settings.play,
      (each) => t(`competition.play.${each}`),
      (play) => set({ play }),
      t(`competition.play.${settings.play}.help`),
    ),
    toggle(t("competition.rotating"), t("competition.rotating.help"), rotates(settings), (on) =>
      set({ partners: on ? "rotating" : "fixed" }),
    ),
    rotates(settings)
      ? choice(
          t("competition.rotation"),
          /** @type {const} */ (["swiss", "round_robin"]),
          settings.system === "swiss" ? "swiss" : "round_robin",
          (each) => t(`competition.rotation.${each}`),
          (system) => set({ system }),
          settings.system === "swiss" ? undefined : t("competition.rotation.help"),
        )
      : choice(
          t("competition.system"),
          /** @type {const} */ (["swiss", "round_robin", "knockout"]),
          settings.system,
          (each) => t(`competition.system.${each}`),
          (system) => set({ system }),
          t(`competition.system.${settings.system}.help`),
        ),
    mayLeague() && option("league"),
  ];

  /** @param {keyof typeof SWITCHES} name */
  const option = (name, allowed = true) =>
    toggle(t(SWITCHES[name]), t(`${SWITCHES[name]}.help`), settings[name], (on) => set({ [name]: on }), !allowed);

  const playFields = () =>
    online()
      ? [
          choice(
            t("new.clock"),
            [...new Set([...CLOCKS, settings.turn_seconds])],
            settings.turn_seconds,
            (seconds) => (seconds ? duration(seconds) : t("new.no_clock")),
            (turn_seconds) => set({ turn_seconds }),
          ),
          !begun && [inStep() && option("duplicate", mayDuplicate()), option("rated", mayRate())],
        ]
      : toggle(t("competition.reporting"), t("competition.reporting.help"), settings.reporting === "players", (on) =>
          set({ reporting: on ? "players" : "organisers" }),
        );

  const timingFields = () => [
    !over &&
      !settings.league &&
      choice(
        t("competition.pause"),
        [...new Set([...PAUSES, settings.pause_seconds])],
        settings.pause_seconds,
        (seconds) => (seconds === null ? t("competition.pause.none") : duration(seconds)),
        (pause_seconds) => set({ pause_seconds }),
        t(settings.pause_seconds === null ? "competition.pause.none.help" : "competition.pause.help"),
      ),
    !begun && startField,
  ];

  /** @param {Record<string, string>} values */
  async function save(values) {
    /** @type {Partial<CompetitionSettings>} */
    const wanted = {
      ...settings,
      name: values.name,
      description: values.description.replaceAll("\r\n", "\n"),
      date: values.date || null,
      rounds: values.rounds ? Number(values.rounds) : undefined,
      groups: begun ? undefined : Number(values.groups ?? 1),
      points: begun ? undefined : values.win ? OUTCOMES.map((each) => Number(values[each])) : USUAL.points,
    };
    if (!begun && values.starts_at !== start)
      wanted.starts_at = values.starts_at ? new Date(values.starts_at).toISOString() : null;
    if (!before)
      return go(`#/competition/${(await post("/competitions", wanted)).id}`, { replace: true });
    // Only what differs, so as not to undo what another organiser has changed meanwhile.
    const changed = keys.filter((key) => JSON.stringify(wanted[key]) !== JSON.stringify(before[key]));
    const body = Object.fromEntries(changed.map((key) => [key, wanted[key]]));
    await request("PATCH", `/competitions/${id}`, { body });
    goBack(`#/competition/${id}`);
  }

  pickRules(settings.rules);
  set({});
  const more = [descriptionField(settings.description), !dated && date, points, rare];
  const fields = [
    field(t("field.name"), { name: "name", value: settings.name, required: true, maxlength: 80 }),
    // A knockout belongs wherever the competition that led to it does.
    !before?.source && clubField(clubs, settings, set),
    dated && date,
    kind,
    rounds,
    groups,
    rules,
    options,
    before ? more : h("details", {}, h("summary", {}, t("competition.rare")), h("div", { class: "form" }, more)),
  ];
  return page(
    title,
    "narrow",
    h("div", { class: "panel setup organising" }, form(t(id ? "competition.save" : "competition.create"), save, fields)),
  );
}

/** The usual terms of an evening of the club or the season that is asked for. @param {Api.Club[]} clubs @param {URLSearchParams} query */
function evening(clubs, query) {
  const season = query.get("season");
  const club = clubs.find(({ id, seasons }) => (season ? seasons.some((each) => each.id === season) : id === query.get("club")));
  return club && { club: club.id, season, date: today(), play: /** @type {const} */ ("cards") };
}

/** @param {string} text */
const descriptionField = (text) =>
  h(
    "div",
    { class: "field" },
    h("label", { for: "description" }, t("field.description")),
    h(
      "textarea",
      {
        id: "description",
        name: "description",
        rows: 3,
        dir: "auto",
        maxlength: LONGEST_DESCRIPTION,
        placeholder: t("competition.description.help"),
      },
      text,
    ),
  );

/** @param {number[]} points */
const pointsFields = (points) =>
  h(
    "fieldset",
    { class: "choice" },
    h("legend", {}, t("field.points")),
    h(
      "div",
      { class: "points-fields" },
      OUTCOMES.map((name, index) =>
        field(t(`competition.points.${name}`), {
          name,
          value: points[index],
          type: "number",
          inputmode: "decimal",
          min: 0,
          max: MOST_POINTS,
          step: 0.5,
          required: true,
        }),
      ),
    ),
    h("small", {}, t("competition.points.help")),
  );

/** @param {HTMLElement} element @param {boolean} offered */
function offer(element, offered) {
  element.hidden = !offered;
  for (const input of element.querySelectorAll("input")) input.disabled = !offered;
}

/** As a `datetime-local` field takes it. @param {string | null} iso */
function localTime(iso) {
  if (!iso) return "";
  const date = new Date(iso);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}
