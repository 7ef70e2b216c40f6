// The organisers' controls: the next step of the evening, and everything that is needed less often.

import { Problem, ROOT, request } from "../api/http.js";
import { t } from "../core/i18n.js";
import { go, isAt } from "../core/navigation.js";
import { preferences } from "../core/preferences.js";
import { button, copyLink, linkButton } from "../ui/controls.js";
import { confirm } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { fetchFile, saveFile } from "../ui/download.js";
import { icon } from "../ui/icons.js";
import { section } from "../ui/layout.js";
import { isOver } from "./live-competition.js";
import { organisersPanel } from "./organisers.js";
import { hasKnockout, rotates } from "./parts.js";
import { askLeaders } from "./qualifying.js";

/** @import { LiveCompetition } from "./live-competition.js" */

/** @param {LiveCompetition} live */
export function nextStep(live) {
  const { status, system, round, round_in_play, league, disputes } = live.shown;
  if (disputes.length) return null;
  const primary = { class: "button primary", "data-key": "next" };
  if (status === "finished" && round > 0 && system !== "knockout" && !rotates(live.shown) && !hasKnockout(live.shown))
    return button(t("competition.make_knockout"), () => askLeaders(live), { "data-key": "knockout" });
  if (isOver(live.shown) || round_in_play) return null;
  const label = league ? t("competition.start.league") : t("competition.start", { number: round + 1 });
  return button(label, () => startRound(live, round + 1, label), primary);
}

/** @param {LiveCompetition} live @param {number} number @param {string} title */
async function startRound(live, number, title) {
  const { id, entries, system, league } = live.shown;
  const singles = entries.filter(({ complete, withdrawn }) => !complete && !withdrawn).length;
  const text = [
    t(league ? "competition.start.league.text" : "competition.start.text"),
    live.shown.rated && !league && t("competition.start.final"),
    number === 1 && system !== "swiss" && t("competition.start.closes"),
    singles > 0 && t("competition.start.singles", { count: singles }),
  ];
  if (!(await confirm(title, text.filter(Boolean).join(" "), t("new.start")))) return;
  // With its number, a second request can never start the round after it.
  await live.change("POST", "/rounds", { number }).catch((error) => {
    if (!(error instanceof Problem && live.shown.round >= number)) throw error;
  });
  if (isAt(`#/competition/${id}`) && location.hash.includes("?"))
    go(`#/competition/${id}`, { replace: true });
}

/** The record, the organisers, and for them the settings. @param {LiveCompetition} live */
export function morePanels(live) {
  const { id, round, status, league, club } = live.shown;
  /** @param {"standings" | "results"} name */
  function download(name) {
    const path = `${live.path}/${name}.csv?lang=${preferences.language}`;
    const label = [icon("down"), t(`competition.csv.${name}`)];
    // A private club's is not there for a plain link, which carries no token.
    const save = async () => saveFile(await fetchFile(path), `${live.shown.name} ${name}.csv`);
    return club ? button(label, save, { "data-key": name }) : h("a", { class: "button", href: ROOT + path, download: true }, label);
  }
  return [
    section(
      t("competition.show"),
      h(
        "div",
        { class: "menu" },
        linkButton([icon("ranks"), t("competition.projector")], live.shared(`#/projector/${id}`)),
        round > 0 && linkButton([icon("log"), t(league ? "competition.print.fixtures" : "competition.print")], `#/pairings/${id}`),
        (round > 0 || status === "finished") && download("standings"),
        round > 0 && download("results"),
        button([icon("link"), t("competition.copy")], () => copyLink(live.shared(`#/competition/${id}`)), { "data-key": "copy" }),
      ),
    ),
    organisersPanel(live),
    live.shown.me?.organiser && settings(live),
  ];
}

/** @param {LiveCompetition} live */
function settings(live) {
  const { id, play, system, source, round, round_in_play, league } = live.shown;
  /** @param {"finish" | "cancel" | "delete"} action @param {() => unknown} act */
  function ending(action, act = () => live.change("POST", `/${action}`)) {
    const label = t(`competition.${action}`);
    const text = [
      t(action === "finish" && league ? "competition.finish.league" : `competition.${action}.text`),
      action === "finish" && system === "knockout" && t("competition.finish.knockout"),
      action === "cancel" && source && round > 0 && play === "online" && t("competition.cancel.knockout"),
    ];
    const end = async () => (await confirm(label, text.filter(Boolean).join(" "), label)) && act();
    return button(label, end, { class: "button danger", "data-key": action });
  }
  async function remove() {
    await request("DELETE", live.path).catch((error) => error.status === 404 || Promise.reject(error));
    go("#/tournaments", { replace: true });
  }
  return section(
    t("settings"),
    linkButton(t("competition.edit"), `#/organise/${id}`),
    !isOver(live.shown) && [round > 0 && (league || !round_in_play) && ending("finish"), ending("cancel")],
    (play === "cards" || !round) && ending("delete", remove),
  );
}
