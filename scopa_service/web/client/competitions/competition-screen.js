import { get } from "../api/http.js";
import { t } from "../core/i18n.js";
import { button, linkButton, tabs } from "../ui/controls.js";
import { dialog } from "../ui/dialog.js";
import { fill, h, refill } from "../ui/dom.js";
import { empty, page, section } from "../ui/layout.js";
import { entriesPanel, entryMenu } from "./entries.js";
import { codeButton, entryForm, invitation } from "./invite.js";
import { LiveCompetition, isOver } from "./live-competition.js";
import { morePanels, nextStep } from "./organiser.js";
import { myInvitation } from "./organisers.js";
import { describe, hasKnockout, myEntry, named, progressText, statusTag } from "./parts.js";
import { roundPanel } from "./round.js";
import { bracket, explanation, standings } from "./standings.js";

/** @import { Child } from "../ui/dom.js" */
/** @typedef {(typeof TABS)[number]} Tab */

const TABS = /** @type {const} */ (["standings", "rounds", "entries", "more"]);

/** `#/competition/ID?tab=rounds&round=2`. Without a tab, it shows whichever matters now. @param {Route} route */
export async function competitionScreen({ id, query, signal }) {
  const live = new LiveCompetition(id);
  const lead = h("p", { class: "lead" });
  const progress = h("p", { class: "progress-line", role: "status" });
  const lost = h("p", { class: "form-error", role: "status", hidden: true }, t("connection.lost"));
  const [steps, content] = [h("div", { class: "stack" }), h("div", { class: "stack" })];
  const shown = page("", "medium", lead, h("div", { class: "panel" }, progress, lost, steps), content);
  live.onConnection = (connected) => (lost.hidden = connected);

  await live.follow(signal, async (competition) => {
    const tab = TABS.find((each) => each === query.get("tab")) ?? usualTab(competition);
    const { round, me } = competition;
    /** @type {Api.CompetitionRound | null} */
    const latest =
      round && (me?.table || tab === "rounds") ? await get(`${live.path}/rounds/${round}`) : null;
    const playing = Boolean(latest?.tables.some(({ number, done }) => number === me?.table && !done));
    const panels = await load(live, competition, tab, Math.min(Number(query.get("round")), round) || latest);
    return () => {
      const across = content.querySelector(".bracket")?.scrollLeft ?? 0;
      shown.title = competition.name;
      shown.body.querySelector("h1")?.replaceChildren(competition.name);
      fill(lead, describe(competition));
      if (progress.firstChild?.textContent !== progressText(competition))
        fill(progress, h("b", {}, progressText(competition)), statusTag(competition));
      refill(steps, myInvitation(live), me?.organiser && nextStep(live), myPart(live, playing), related(competition));
      refill(
        content,
        tabs(
          t("competition.tabs"),
          TABS.map((each) => [t(`competition.${each}`), `#/competition/${id}?tab=${each}`, each === tab]),
        ),
        panels(),
      );
      content.querySelector(".bracket")?.scrollTo(across, 0);
    };
  });
  return shown;
}

/** @param {Api.Competition} competition @returns {Tab} */
const usualTab = ({ round, round_in_play }) => (!round ? "entries" : round_in_play ? "rounds" : "standings");

/**
 * @param {LiveCompetition} live @param {Api.Competition} competition @param {Tab} tab
 * @param {Api.CompetitionRound | number | null} wanted The round to show, or its number.
 * @returns {Promise<() => Child>}
 */
async function load(live, competition, tab, wanted) {
  if (tab === "entries") return () => entriesPanel(live);
  if (tab === "more") return () => morePanels(live);
  if (!competition.round) return () => h("div", { class: "panel" }, empty("clock", t("competition.not_begun")));
  if (tab === "rounds") {
    const round = typeof wanted === "number" ? await get(`${live.path}/rounds/${wanted}`) : wanted;
    return () => roundPanel(live, round);
  }
  const ties = competition.system === "knockout" && (await get(`${live.path}/bracket`));
  return () => [
    ties && section(t("competition.bracket"), bracket(competition, ties)),
    section(t("competition.standings"), standings(competition), explanation(competition)),
  ];
}

/** What the reader has to do, or wait for. @param {LiveCompetition} live @param {boolean} playing */
function myPart(live, playing) {
  const competition = live.shown;
  const { me, play, invite, entries_open } = competition;
  if (isOver(competition)) return null;
  const entry = myEntry(competition);
  const enter = () => void dialog(t("competition.enter"), () => entryForm(competition, {}));
  const mayEnter = !entry && play === "online" && entries_open;
  const showInvite = (/** @type {string} */ code) =>
    void dialog(t("competition.invite"), () => invitation(code, t("invite.code")));
  const lacksPartner = entry && !entry.complete && !entry.withdrawn;
  return [
    entry && h("p", {}, named(entry.name), ": ", myState(competition, entry, playing)),
    playing &&
      me?.match &&
      linkButton(t("competition.my_table", { number: me.table ?? "" }), `#/match/${me.match}`, "gold"),
    lacksPartner && entry.code && invitation(entry.code, t("competition.partner_code")),
    h(
      "div",
      { class: "actions even" },
      mayEnter &&
        (competition.public || me?.organiser
          ? button(t("competition.enter"), enter, {
              class: `button ${me?.organiser ? "" : "primary"}`,
              "data-key": "enter",
            })
          : codeButton(t("lobby.code"))),
      lacksPartner && codeButton(t("competition.have_partner")),
      entry && button(t("competition.my_entry"), () => entryMenu(live, entry), { "data-key": "mine" }),
      invite &&
        play === "online" &&
        entries_open &&
        button(t("competition.invite"), () => showInvite(invite), { "data-key": "invite" }),
    ),
  ];
}

/** @param {Api.Competition} competition @param {Api.CompetitionEntry} entry @param {boolean} playing */
function myState({ system, round_in_play, standings }, entry, playing) {
  if (entry.withdrawn)
    return t(entry.withdrawn_because === "no_show" ? "competition.me.absent" : "competition.me.withdrawn");
  if (!entry.complete) return t("competition.me.single");
  const row = standings.find((each) => each.entry === entry.id);
  if (system === "knockout" && row?.losses) return t("competition.me.out");
  if (playing) return t("competition.me.seated");
  return t(round_in_play ? "competition.me.free" : "competition.me.waiting");
}

/** @param {Api.Competition} competition */
function related(competition) {
  const { source, knockout } = competition;
  return [
    hasKnockout(competition)
      ? linkButton(t("competition.to_knockout"), `#/competition/${knockout}`, "primary")
      : knockout && h("a", { href: `#/competition/${knockout}` }, t("competition.knockout_cancelled")),
    source && h("a", { href: `#/competition/${source}` }, t("competition.to_source")),
  ];
}
