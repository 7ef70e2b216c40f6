import { clubLinks, repeatButton } from "../clubs/evening.js";
import { t } from "../core/i18n.js";
import { linkButton, tabs } from "../ui/controls.js";
import { fill, h, refill } from "../ui/dom.js";
import { empty, page, section } from "../ui/layout.js";
import { disputes } from "./disputes.js";
import { entriesPanel } from "./entries.js";
import { allRounds, fixturesPanel } from "./fixtures.js";
import { LiveCompetition } from "./live-competition.js";
import { myPart } from "./my-part.js";
import { morePanels, nextStep } from "./organiser.js";
import { myInvitation } from "./organisers.js";
import { describe, description, hasKnockout, isPastedOrder, progressText, statusTag } from "./parts.js";
import { stayReady } from "./ready.js";
import { roundPanel } from "./round.js";
import { bracket, explanation, standings } from "./standings.js";

/** @import { Reader } from "./live-competition.js" */
/** @import { Child } from "../ui/dom.js" */
/** @typedef {(typeof TABS)[number]} Tab */

const TABS = /** @type {const} */ (["standings", "rounds", "entries", "more"]);

/** `#/competition/ID?tab=rounds&round=2`. Without a tab, it shows whichever matters now. @param {Route} route */
export async function competitionScreen({ id, query, signal }) {
  const live = new LiveCompetition(id);
  const lead = h("p", { class: "lead" });
  const progress = h("p", { class: "progress-line", role: "status" });
  const lost = h("p", { class: "form-error", role: "status", hidden: true }, t("connection.lost"));
  const [about, steps, content] = [0, 1, 2].map(() => h("div", { class: "stack" }));
  const shown = page("", "medium", lead, about, h("div", { class: "panel" }, progress, lost, steps), content);
  live.onConnection = (connected) => (lost.hidden = connected);

  await live.follow(signal, async (competition, read) => {
    const offered = TABS.filter((each) => each !== "rounds" || !isPastedOrder(competition));
    const tab = offered.find((each) => each === query.get("tab")) ?? usualTab(competition);
    const { me } = competition;
    const [panels, mine, disputed] = await Promise.all([
      load(live, competition, read, tab, query),
      myPart(live, competition, read),
      disputes(live, competition, read),
    ]);
    return () => {
      const across = content.querySelector(".bracket")?.scrollLeft ?? 0;
      shown.title = competition.name;
      shown.body.querySelector("h1")?.replaceChildren(competition.name);
      fill(lead, describe(competition));
      refill(about, live.club && clubLinks(competition, live.club), description(competition));
      if (progress.firstChild?.textContent !== progressText(competition))
        fill(progress, h("b", {}, progressText(competition)), statusTag(competition));
      refill(
        steps,
        disputed(),
        myInvitation(live),
        me?.organiser && [nextStep(live), live.club && repeatButton(live)],
        mine(),
        related(competition),
      );
      refill(
        content,
        tabs(
          t("competition.tabs"),
          offered.map((each) => [
            t(each === "rounds" && competition.league ? "competition.fixtures" : `competition.${each}`),
            `#/competition/${id}?tab=${each}`,
            each === tab,
          ]),
        ),
        panels(),
      );
      content.querySelector(".bracket")?.scrollTo(across, 0);
    };
  });
  stayReady(live, signal);
  return shown;
}

/** @param {Api.Competition} competition @returns {Tab} */
const usualTab = ({ round, round_in_play, status }) =>
  status === "finished" ? "standings" : !round ? "entries" : round_in_play ? "rounds" : "standings";

/**
 * @param {LiveCompetition} live @param {Api.Competition} competition @param {Reader} read @param {Tab} tab
 * @param {URLSearchParams} query
 * @returns {Promise<() => Child>}
 */
async function load(live, competition, read, tab, query) {
  const { round: latest, league, system } = competition;
  if (tab === "entries") return () => entriesPanel(live);
  if (tab === "more") return () => morePanels(live);
  if (isPastedOrder(competition)) return () => section(t("competition.standings"), standings(competition));
  if (!latest) return () => h("div", { class: "panel" }, empty("clock", t("competition.not_begun")));
  if (tab === "rounds" && league) {
    const rounds = await allRounds(read);
    return () => fixturesPanel(live, rounds, query.get("show"));
  }
  if (tab === "rounds") {
    const round = await read(`/rounds/${Math.min(Number(query.get("round")), latest) || latest}`);
    return () => roundPanel(live, round);
  }
  const ties = system === "knockout" && (await read("/bracket"));
  return () => [
    ties && section(t("competition.bracket"), bracket(competition, ties)),
    section(t("competition.standings"), standings(competition), explanation(competition)),
  ];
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
