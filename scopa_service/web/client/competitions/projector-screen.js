import { get } from "../api/http.js";
import { t } from "../core/i18n.js";
import { every } from "../core/timers.js";
import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { codeBox, qrCode } from "./invite.js";
import { LiveCompetition } from "./live-competition.js";
import { named, progressText, roundName } from "./parts.js";
import { tables } from "./round.js";
import { bracket, explanation, standings } from "./standings.js";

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

  await live.follow(signal, async (competition) => {
    const contents = competition.round ? await inPlay(live.path, competition) : gathering(competition);
    return () => {
      fill(title, competition.name);
      fill(progress, progressText(competition));
      for (const [index, pane] of panes.entries()) {
        const { scrollTop } = pane;
        fill(pane, contents[index]);
        pane.hidden = !contents[index];
        pane.scrollTop = scrollTop;
      }
    };
  });
  every(PAGE_MS, signal, () => panes.forEach(turnPage));
  stayAwake(signal);
  signal.addEventListener("abort", () => document.fullscreenElement && document.exitFullscreen());

  const fullScreen = () => document.documentElement.requestFullscreen();
  const head = h(
    "header",
    {},
    h(
      "a",
      { href: `#/competition/${id}`, class: "icon-button", "aria-label": t("table.competition") },
      icon("back"),
    ),
    title,
    progress,
    lost,
    document.fullscreenEnabled && button(t("competition.full_screen"), fullScreen, { class: "button glass small" }),
  );
  return {
    title: live.shown.name,
    body: h("div", { class: "projector" }, head, h("div", {}, panes)),
    bare: true,
  };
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

/** @param {string} path @param {Api.Competition} competition @returns {Promise<Child[]>} */
async function inPlay(path, competition) {
  const { system, round, status } = competition;
  // The room is not shown which row is the organiser's own.
  const forAll = { ...competition, me: null };
  return [
    system === "knockout"
      ? [h("h2", {}, t("competition.bracket")), bracket(forAll, await get(`${path}/bracket`))]
      : [h("h2", {}, t("competition.standings")), standings(forAll), explanation(forAll)],
    status === "running" && [
      h("h2", {}, roundName(forAll, round)),
      tables(forAll, await get(`${path}/rounds/${round}`)),
    ],
  ];
}

/** Shows the next part of what does not fit, and after the last, the first. @param {HTMLElement} pane */
function turnPage(pane) {
  const atEnd = pane.scrollTop + pane.clientHeight >= pane.scrollHeight - 1;
  pane.scrollTop = atEnd ? 0 : pane.scrollTop + pane.clientHeight * (1 - OVERLAP);
}

/** Where the browser allows it. It lets go whenever the page is hidden. @param {AbortSignal} signal */
function stayAwake(signal) {
  async function hold() {
    const lock = await navigator.wakeLock?.request("screen").catch(() => null);
    signal.addEventListener("abort", () => lock?.release());
  }
  hold();
  addEventListener("visibilitychange", hold, { signal });
}
