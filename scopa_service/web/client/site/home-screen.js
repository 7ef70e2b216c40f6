import { me } from "../api/http.js";
import { t } from "../core/i18n.js";
import { picture } from "../game/cards.js";
import { terms } from "../game/names.js";
import { changeDetector, matchRow, waitingText } from "../matches/list.js";
import { bestLive } from "../matches/live.js";
import { myMatches, playing, refreshMine, waiting } from "../matches/mine.js";
import { LEVELS, PLAIN, gameName, lastSetup, remember, startMatch } from "../matches/setup.js";
import { button, choice, linkButton } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { row, section } from "../ui/layout.js";
import { guestOffer } from "./guest-offer.js";
import { installButton } from "./offline.js";
import { today } from "./today.js";

const MOST_RESUMED = 3;

/** @param {Route} route @returns {Shown} */
export function homeScreen({ signal }) {
  let { level, rules } = lastSetup();
  /** @param {Level} chosen */
  const choose = (chosen) => {
    level = chosen;
    remember({ ...lastSetup(), level });
  };
  const lead = h("p", {}, t("home.lead"));
  const hero = h(
    "div",
    { class: me() ? "hero known" : "hero" },
    h(
      "div",
      { class: "fan", "aria-hidden": "true" },
      ["AH", "JC", "7D", "QS", "KD"].map((card) => picture(card)),
    ),
    h(
      "div",
      { class: "hero-text" },
      h("h1", { tabindex: -1 }, t("home.title")),
      lead,
      button([icon("play"), t("home.play")], () => startMatch({ ...PLAIN, level, rules }), {
        class: "button gold large",
      }),
      h("a", { href: "#/new?against=bots", class: "last-game" }, gameName(rules)),
      choice(t("home.level"), LEVELS, level, (each) => t(`level.${each}`), choose),
    ),
  );
  const unfinished = h("div", { class: "stack" });
  const hasChanged = changeDetector();
  const tables = h("div", { class: "stack" });
  function draw() {
    const matches = playing().slice(0, MOST_RESUMED);
    if (!hasChanged([...matches, ...waiting()])) return;
    fill(
      lead,
      matches.length ? linkButton(t("home.resume"), `#/match/${matches[0].id}`, "glass") : t("home.lead"),
    );
    fill(
      unfinished,
      matches.length > 0 && section(t("matches.playing"), h("ul", { class: "rows" }, matches.map(matchRow))),
    );
    const rows = waiting().map((table) => row(`#/match/${table.id}`, icon("people"), waitingText(table), terms(table)));
    fill(tables, rows.length > 0 && h("div", { class: "page above-hero" }, section(t("home.waiting"), h("ul", { class: "rows" }, rows))));
  }
  refreshMine();
  myMatches.addEventListener("change", draw, { signal });
  const tiles = h(
    "ul",
    { class: "tiles" },
    tile("#/new?against=people", "link", t("home.friends"), t("home.friends.text")),
    tile("#/lobby", "bolt", t("home.online"), t("home.online.text")),
    tile("#/new?against=bots", "settings", t("new.title"), t("home.custom.text")),
    tile("#/how-to-play", "book", t("guide.title"), t("home.guide.text")),
  );
  const footer = h(
    "p",
    { class: "colophon" },
    h("a", { href: "#/about" }, t("service.about")),
    " · ",
    h("a", { href: "/api/v1/docs" }, t("home.api")),
    " ",
    installButton(),
  );
  return { title: "Scopa", body: h("div", {}, guestOffer(), tables, hero, h("div", { class: "page" }, unfinished, bestLive(signal), today(signal), tiles, footer)) };
}

/**
 * @param {string} href
 * @param {import("../ui/icons.js").Icon} name
 * @param {string} title
 * @param {string} text
 */
const tile = (href, name, title, text) =>
  h("li", {}, h("a", { href, class: "tile" }, icon(name), h("b", {}, title), h("small", {}, text)));
