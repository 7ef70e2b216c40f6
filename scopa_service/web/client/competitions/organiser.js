// The organisers' controls: the next step of the evening, and everything that is needed less often.

import { Problem, ROOT, request } from "../api/http.js";
import { t } from "../core/i18n.js";
import { go, isAt } from "../core/navigation.js";
import { preferences } from "../core/preferences.js";
import { button, copyLink, field, linkButton, toggle } from "../ui/controls.js";
import { confirm } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { section } from "../ui/layout.js";
import { isOver } from "./live-competition.js";
import { organisersPanel } from "./organisers.js";
import { ask, hasKnockout } from "./parts.js";
import { askLeaders } from "./qualifying.js";

/** @import { LiveCompetition } from "./live-competition.js" */

/** @param {LiveCompetition} live */
export function nextStep(live) {
  const { status, system, round, round_in_play } = live.shown;
  const primary = { class: "button primary", "data-key": "next" };
  if (status === "finished" && system !== "knockout" && !hasKnockout(live.shown))
    return button(t("competition.make_knockout"), () => askLeaders(live), { "data-key": "knockout" });
  if (isOver(live.shown) || round_in_play) return null;
  return button(t("competition.start", { number: round + 1 }), () => startRound(live, round + 1), primary);
}

/** @param {LiveCompetition} live @param {number} number */
async function startRound(live, number) {
  const { id, entries, system } = live.shown;
  const singles = entries.filter(({ complete, withdrawn }) => !complete && !withdrawn).length;
  const text = [
    t("competition.start.text"),
    live.shown.rated && t("competition.start.final"),
    number === 1 && system !== "swiss" && t("competition.start.closes"),
    singles > 0 && t("competition.start.singles", { count: singles }),
  ];
  const title = t("competition.start", { number });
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
  const { id, round } = live.shown;
  /** @param {"standings" | "results"} name */
  const download = (name) =>
    h(
      "a",
      {
        class: "button",
        href: `${ROOT}${live.path}/${name}.csv?lang=${preferences.language}`,
        download: true,
      },
      icon("down"),
      t(`competition.csv.${name}`),
    );
  return [
    section(
      t("competition.show"),
      h(
        "div",
        { class: "menu" },
        linkButton([icon("ranks"), t("competition.projector")], `#/projector/${id}`),
        round > 0 && [
          linkButton([icon("log"), t("competition.print")], `#/pairings/${id}`),
          download("standings"),
          download("results"),
        ],
        button([icon("link"), t("competition.copy")], () => copyLink(`#/competition/${id}`), { "data-key": "copy" }),
      ),
    ),
    organisersPanel(live),
    live.shown.me?.organiser && settings(live),
  ];
}

/** @param {LiveCompetition} live */
function settings(live) {
  const { id, name, play, system, source, round, round_in_play } = live.shown;
  /** @param {"finish" | "cancel" | "delete"} action @param {() => unknown} act */
  function ending(action, act = () => live.change("POST", `/${action}`)) {
    const label = t(`competition.${action}`);
    const text = [
      t(`competition.${action}.text`),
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
  function askName() {
    let listed = live.shown.public;
    ask(
      t("competition.edit"),
      t("competition.save"),
      (values) => live.change("PATCH", "", { name: values.name, public: listed }),
      field(t("field.name"), { name: "name", value: name, required: true, maxlength: 80 }),
      toggle(t("competition.public"), t("competition.public.help"), listed, (on) => (listed = on)),
    );
  }
  return section(
    t("settings"),
    isOver(live.shown)
      ? button(t("competition.edit"), askName, { "data-key": "edit" })
      : [
          linkButton(t("competition.edit"), `#/organise/${id}`),
          round > 0 && !round_in_play && ending("finish"),
          ending("cancel"),
        ],
    (play === "cards" || !round) && ending("delete", remove),
  );
}
